#version 330
noperspective in vec2 local; // cells from the head times stretch, pixels from the spine
noperspective in float stretch; // dividing by it keeps the marks true round a bend
noperspective in vec4 form;  // half width, cell size, pattern, the shadow's offset across
flat in vec4 fill, accent, rim; // rim.a is the shadow's opacity
out vec4 colour;

float inside(float distance) { return clamp(0.5 - distance, 0.0, 1.0); }

void main() {
    float along = local.x / stretch, across = abs(local.y), outside = across - form.x;
    float chevron = (abs(fract(along - 0.7 * across / form.y) - 0.5) - 0.13) * form.y;
    float spot = length(vec2((fract(along) - 0.5) * form.y, across)) - 0.46 * form.x;
    float mark = form.z < 0.5 ? 0.0 : inside(form.z < 1.5 ? chevron : spot);
    vec3 skin = mix(fill.rgb, accent.rgb, mark);
    skin = mix(rim.rgb, skin, inside(outside + max(0.06 * form.y, 1.0)));
    float shadow = rim.a * inside(abs(local.y - form.w) - form.x);
    colour = mix(vec4(0, 0, 0, shadow), vec4(skin, 1), inside(outside));
}
