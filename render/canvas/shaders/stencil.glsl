#version 330
noperspective in vec2 local; // texels
flat in vec4 fill, accent;
uniform sampler2D atlas;
out vec4 colour;

void main() { colour = mix(accent, fill, texelFetch(atlas, ivec2(local), 0).r); }
