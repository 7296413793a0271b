/* The search, compiled for x86-64 with AVX2, where BMI2 is missing or slow. */
#include "search/root.h"

const Engine engine_avx2 = ENGINE;
