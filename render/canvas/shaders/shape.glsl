#version 330
noperspective in vec2 local; // pixels from the centre
noperspective in vec4 form;  // half width, half height, corner radius, border or minus blur
flat in vec4 fill, accent;
out vec4 colour;

void main() {
    vec2 corner = abs(local) - form.xy + form.z;
    float outside = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - form.z;
    float cover = clamp(0.5 - outside / max(-form.w, 1.0), 0.0, 1.0);
    colour = mix(fill, accent, clamp(outside + form.w + 0.5, 0.0, 1.0)) * cover;
}
