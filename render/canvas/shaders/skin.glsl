#version 330
noperspective in vec2 local; // cells from the head times stretch, pixels from the spine
noperspective in float stretch; // dividing by it keeps the marks true round a bend
noperspective in vec4 form;  // half width, cell size, pattern, the shadow's offset across
flat in vec4 fill, accent, rim; // rim.a is the shadow's opacity
out vec4 colour;

float inside(float distance) { return clamp(0.5 - distance, 0.0, 1.0); }

// marks is the distance to a pattern's marks. All is in cells.
float marks(float pattern, float along, float aside, float halfWidth) {
    float across = abs(aside), beat = abs(fract(along) - 0.5), quick = abs(beat - 0.25);
    if (pattern < 0.5) return 1.0;
    if (pattern < 1.5) return abs(fract(along - 0.7 * across) - 0.5) - 0.13;
    if (pattern < 2.5) return length(vec2(beat, across)) - 0.46 * halfWidth;
    if (pattern < 3.5) return length(vec2(0.25 - quick, aside - sign(beat - 0.25) * 0.4 * halfWidth)) - 0.2 * halfWidth;
    if (pattern < 4.5) return abs(across - 0.4 * halfWidth) - 0.17 * halfWidth;
    if (pattern < 5.5) return sign(aside * (beat - 0.25)) * min(across, quick);
    if (pattern < 6.5) return 0.7 * abs(aside - 2.4 * halfWidth * (beat - 0.25)) - 0.25 * halfWidth;
    if (pattern < 7.5) return 0.8 * abs(0.65 * beat + across - 0.62 * halfWidth) - 0.055;
    if (pattern < 8.5) return beat - 0.21;
    if (pattern < 9.5) return 0.7 * abs(quick - abs(across - 0.25)) - 0.024;
    return 0.6 * (0.25 * halfWidth + 1.3 * quick - across);
}

void main() {
    float outside = abs(local.y) - form.x;
    float mark = inside(form.y * marks(form.z, local.x / stretch, local.y / form.y, form.x / form.y));
    vec3 skin = mix(fill.rgb, accent.rgb, mark);
    skin = mix(rim.rgb, skin, inside(outside + max(0.06 * form.y, 1.0)));
    float shadow = rim.a * inside(abs(local.y - form.w) - form.x);
    colour = mix(vec4(0, 0, 0, shadow), vec4(skin, 1), inside(outside));
}
