// Smooths jagged edges, by blurring each pixel along the edge that runs through it.

#if VERTEX_STAGE

layout(location = 0) in vec3 a_position;

void main()
{
    gl_Position = vec4(a_position, 1.0);
}

#else

uniform sampler2D u_picture;

const vec3 BRIGHTNESS = vec3(0.35, 0.5, 0.15);

float brightness_at(ivec2 pixel)
{
    return dot(texelFetch(u_picture, clamp(pixel, ivec2(0), textureSize(u_picture, 0) - 1), 0).rgb, BRIGHTNESS);
}

void main()
{
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec2 along = vec2(brightness_at(pixel + ivec2(0, 1)) - brightness_at(pixel - ivec2(0, 1)),
                      brightness_at(pixel - ivec2(1, 0)) - brightness_at(pixel + ivec2(1, 0)));
    float contrast = length(along);
    vec2 reach = along * (0.8 * smoothstep(0.04, 0.12, contrast) / max(contrast, 0.001));
    vec2 size = vec2(textureSize(u_picture, 0));

    colour = 0.5 * (textureLod(u_picture, (gl_FragCoord.xy + reach) / size, 0.0) +
                    textureLod(u_picture, (gl_FragCoord.xy - reach) / size, 0.0));
}

#endif
