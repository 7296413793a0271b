/* The search, compiled for x86-64 with BMI2 and AVX2. */
#include "search/root.h"

const Engine engine_x86 = {root_solve, root_estimate, bound_winner};
