// Lights terrain and models. All but the shadow is worked out for each vertex, since faces are flat.

#if !DEPTH_ONLY
VARYING vec3 v_in_shade; // the surface's colour where the sun does not reach it
VARYING vec3 v_from_sun; // what the sun adds to that
VARYING vec3 v_in_shadow_map;
#endif

#if VERTEX_STAGE && DEPTH_ONLY

void place(vec3 position, vec3 normal)
{
    gl_Position = u_shadow_view * vec4(position, 1.0);
}

#elif VERTEX_STAGE

const float LAMP_REACH = 3.1;

void place(vec3 position, vec3 normal)
{
    // Looking the shadow up a little off the surface keeps it from shading itself.
    v_in_shadow_map = 0.5 + 0.5 * (u_shadow_view * vec4(position + 0.025 * normal, 1.0)).xyz;
    gl_Position = u_view * vec4(position, 1.0);
}

vec3 light_of_lamps(vec3 position, vec3 normal)
{
    vec3 sum = vec3(0.0);

    for (int i = 0; i < int(u_n_lamps); i++) {
        vec3 toward = u_lamps[2 * i].xyz - position;
        float distance = length(toward) + 0.001;
        float nearness = max(1.0 - distance / LAMP_REACH, 0.0);
        float facing = clamp(0.65 + 0.6 * dot(normal, toward) / distance, 0.1, 1.0);
        sum += u_lamps[2 * i + 1].rgb * (nearness * nearness * facing);
    }
    // Many lamps together are hardly brighter than one.
    return 1.7 * sum / (1.0 + 0.9 * sum.r);
}

// Call after place(). `extra` is further light, and `glow` shows the surface whatever the light.
void light(vec3 surface, vec3 position, vec3 normal, vec3 extra, float glow)
{
    float fog = clamp((gl_Position.w - u_fog_start) * u_fog_per_unit, 0.0, 0.6) * (1.0 - glow);
    vec3 sky = u_shade.rgb * (0.86 + 0.14 * normal.y + 0.2 * max(dot(normal.xz, u_toward_camera.xz), 0.0));
    vec3 indirect = mix(sky + extra + light_of_lamps(position, normal), vec3(1.1), glow);

    v_in_shade = mix(surface * indirect, u_fog_colour.rgb, fog);
    v_from_sun = surface * u_sun.rgb * (max(dot(normal, u_toward_sun.xyz), 0.0) * (1.0 - fog) * (1.0 - glow));
}

#elif !DEPTH_ONLY

uniform sampler2DShadow u_shadows;

vec3 lit_colour()
{
#if SOFT_SHADOWS
    vec3 spread = vec3(1.3 / float(textureSize(u_shadows, 0).x));
    float sunlit = 0.25 * (texture(u_shadows, v_in_shadow_map + spread * vec3(1.0, 0.35, 0.0)) +
                           texture(u_shadows, v_in_shadow_map + spread * vec3(-0.35, 1.0, 0.0)) +
                           texture(u_shadows, v_in_shadow_map + spread * vec3(-1.0, -0.35, 0.0)) +
                           texture(u_shadows, v_in_shadow_map + spread * vec3(0.35, -1.0, 0.0)));
#else
    float sunlit = texture(u_shadows, v_in_shadow_map);
#endif
    return v_in_shade + sunlit * v_from_sun;
}

#endif
