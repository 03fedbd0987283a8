#version 330
layout(location = 0) in vec4 place; // position, then local
layout(location = 1) in vec4 formIn;
layout(location = 2) in vec4 fillIn;
layout(location = 3) in vec4 accentIn;
layout(location = 4) in vec4 rimIn;
layout(location = 5) in float stretchIn;
uniform vec2 size;
noperspective out float stretch;
noperspective out vec2 local;
noperspective out vec4 form;
flat out vec4 fill, accent, rim;

void main() {
    local = place.zw;
    form = formIn;
    stretch = stretchIn;
    fill = vec4(fillIn.rgb * fillIn.a, fillIn.a);
    accent = vec4(accentIn.rgb * accentIn.a, accentIn.a);
    rim = rimIn;
    gl_Position = vec4(place.xy / size * vec2(2, -2) + vec2(-1, 1), 0, 1);
}
