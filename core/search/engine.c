#include "search/engine.h"

#include "search/statistics.h"

#ifdef SHED_STATISTICS
_Thread_local Statistics thread_statistics;
#endif

const Engine *engine_for(DisabledShortcuts without) {
#ifdef SHED_HAVE_X86_ENGINE
  if (shortcut_on(without, SHORTCUT_PROCESSOR) && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi")) {
    /* AMD's processors before Zen 3 have BMI2, but take hundreds of cycles over it. */
    bool fast = __builtin_cpu_supports("bmi2") && !__builtin_cpu_is("amdfam17h") && !__builtin_cpu_is("amdfam15h");
    if (!fast || !shortcut_on(without, SHORTCUT_BMI2)) return &engine_avx2;
    /* VBMI2 also tells the processors that keep their clock speed on wide vectors from the first ones. */
    bool wide = __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
                __builtin_cpu_supports("avx512vbmi2");
    return wide && shortcut_on(without, SHORTCUT_AVX512) ? &engine_avx512 : &engine_bmi2;
  }
#else
  (void)without;
#endif
  return &engine_portable;
}
