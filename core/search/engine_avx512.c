/* The search, compiled for x86-64 with AVX-512. */
#include "search/root.h"

const Engine engine_avx512 = ENGINE;
