/* The search, compiled for x86-64 with BMI2 and AVX2. */
#include "search/root.h"

const Engine engine_bmi2 = ENGINE;
