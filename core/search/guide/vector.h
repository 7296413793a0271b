/* The widest vectors that this build of the search has, so that the network is written once for 256 and 512 bits. */
#ifndef SHED_VECTOR_H
#define SHED_VECTOR_H

#include "search/hand.h"

#ifdef __AVX512BW__

typedef __m512i Vector;
#define VECTOR(operation) _mm512_##operation

/* Some bytes of an array, as the index-th vector of words. */
SEARCH_INLINE Vector vector_widened(const int8_t *bytes, int index) {
  return _mm512_cvtepi8_epi16(((const __m256i *)bytes)[index]);
}

/* A bit for each of 64 words that is not 0. */
SEARCH_INLINE uint64_t words_nonzero(const void *words) {
  const Vector *halves = words;
  return _mm512_test_epi16_mask(halves[0], halves[0]) | (uint64_t)_mm512_test_epi16_mask(halves[1], halves[1]) << 32;
}

/* The sum of its quarters, as four integers. */
SEARCH_INLINE __m128i vector_folded(Vector vector) {
  __m256i half = _mm256_add_epi32(_mm512_castsi512_si256(vector), _mm512_extracti64x4_epi64(vector, 1));
  return _mm_add_epi32(_mm256_castsi256_si128(half), _mm256_extracti128_si256(half, 1));
}

#elif defined(__AVX2__)

typedef __m256i Vector;
#define VECTOR(operation) _mm256_##operation

SEARCH_INLINE Vector vector_widened(const int8_t *bytes, int index) {
  return _mm256_cvtepi8_epi16(((const __m128i *)bytes)[index]);
}

SEARCH_INLINE uint64_t words_nonzero(const void *words) {
  const Vector *quarters = words;
  uint64_t zero = 0;
  for (int i = 0; i < 4; i += 2) {
    Vector bytes = _mm256_permute4x64_epi64(_mm256_packs_epi16(quarters[i], quarters[i + 1]), 0xD8);
    zero |= (uint64_t)(uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, (Vector){0})) << 16 * i;
  }
  return ~zero;
}

SEARCH_INLINE __m128i vector_folded(Vector vector) {
  return _mm_add_epi32(_mm256_castsi256_si128(vector), _mm256_extracti128_si256(vector, 1));
}

#endif

#ifdef __AVX2__

SEARCH_INLINE Vector vector_at(const void *vectors, int index) { return ((const Vector *)vectors)[index]; }

/* The sum of the 32-bit integers in each of three vectors, in the first three places. */
SEARCH_INLINE __m128i vector_totals(Vector a, Vector b, Vector c) {
  Vector ab = VECTOR(add_epi32)(VECTOR(unpacklo_epi32)(a, b), VECTOR(unpackhi_epi32)(a, b));
  Vector cc = VECTOR(add_epi32)(VECTOR(unpacklo_epi32)(c, c), VECTOR(unpackhi_epi32)(c, c));
  return vector_folded(VECTOR(add_epi32)(VECTOR(unpacklo_epi64)(ab, cc), VECTOR(unpackhi_epi64)(ab, cc)));
}

#endif

#endif
