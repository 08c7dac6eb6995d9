// Draws instances of a 3D model.

#if TEXTURED
VARYING vec2 v_uv;
#endif
#if !DEPTH_ONLY
flat VARYING vec4 v_highlight; // and the opacity
#endif
#if TEXTURED && !DEPTH_ONLY
flat VARYING float v_greyness;
#endif

// Shows a figure that has had its turn.
vec3 greyed(vec3 surface, float greyness)
{
    return mix(surface, vec3(0.62 * dot(surface, vec3(0.3, 0.55, 0.15))), 0.72 * greyness);
}

#if VERTEX_STAGE

// QpModelVertex
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec2 a_uv;
layout(location = 3) in vec4 a_colour;
layout(location = 4) in vec4 a_joints;
layout(location = 5) in vec4 a_weights;
layout(location = 6) in vec2 a_tint_and_glow;

// InstanceData
layout(location = 7) in vec4 a_row_x;
layout(location = 8) in vec4 a_row_y;
layout(location = 9) in vec4 a_row_z;
layout(location = 10) in vec4 a_tint_and_opacity;
layout(location = 11) in vec4 a_highlight_and_greyness;
layout(location = 12) in vec2 a_first_joint_and_fill;

#if SKINNED
const int JOINTS_PER_ROW = 128;

uniform sampler2D u_joints;

mat3x4 joint_matrix(float joint)
{
    int number = int(a_first_joint_and_fill.x + joint);
    ivec2 texel = ivec2(3 * (number % JOINTS_PER_ROW), number / JOINTS_PER_ROW);

    return mat3x4(texelFetch(u_joints, texel, 0), texelFetch(u_joints, texel + ivec2(1, 0), 0),
                  texelFetch(u_joints, texel + ivec2(2, 0), 0));
}
#endif

void main()
{
    vec3 position = a_position;
    vec3 normal = a_normal;
#if SKINNED
    mat3x4 pose = a_weights.x * joint_matrix(a_joints.x);
    if (a_weights.x < 1.0)
        pose += a_weights.y * joint_matrix(a_joints.y) + a_weights.z * joint_matrix(a_joints.z) +
                a_weights.w * joint_matrix(a_joints.w);
    position = vec4(position, 1.0) * pose;
    normal = vec4(normal, 0.0) * pose;
#endif
    mat3x4 matrix = mat3x4(a_row_x, a_row_y, a_row_z);
    position = vec4(position, 1.0) * matrix;
    normal = normalize(vec4(normal, 0.0) * matrix);
    place(position, normal);
#if TEXTURED
    v_uv = a_uv;
#endif

#if !DEPTH_ONLY
    vec3 surface = a_colour.rgb * mix(vec3(1.0), a_tint_and_opacity.rgb, a_tint_and_glow.x);
    float fill = a_first_joint_and_fill.y;
    float facing = max(dot(normal, u_toward_camera.xyz), 0.0);

    // The fill light makes up for most of what the theme's light lacks of daylight.
    vec3 lacking = max(vec3(1.12) - u_shade.rgb - 0.75 * u_sun.rgb, 0.0);
    light(greyed(surface, a_highlight_and_greyness.a), position, normal,
          fill * (0.8 * lacking + 0.06) * (0.45 + 0.55 * facing), a_tint_and_glow.y);

    float shine = max(dot(normal, normalize(u_toward_sun.xyz + u_toward_camera.xyz)), 0.0);
    v_from_sun += u_sun.rgb * (0.3 * fill * pow(shine, 36.0));
    v_highlight = vec4(a_highlight_and_greyness.rgb, a_tint_and_opacity.a);
#if TEXTURED
    v_greyness = a_highlight_and_greyness.a;
#endif
#endif
}

#else

#if TEXTURED
uniform sampler2D u_texture;
uniform float u_alpha_cutoff;
#endif

void main()
{
#if TEXTURED
    vec4 texel = texture(u_texture, v_uv);
    if (texel.a < u_alpha_cutoff)
        discard;
#endif
#if !DEPTH_ONLY
    vec3 surface = lit_colour();
#if TEXTURED
    surface *= greyed(texel.rgb / max(texel.a, 0.004), v_greyness);
#endif
    colour = vec4(min(surface + v_highlight.rgb, 1.0), 1.0) * v_highlight.a;
#endif
}

#endif
