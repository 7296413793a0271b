# Writes the weight file INPUT to OUTPUT as C: its contents, as a TYPE under the name NAME, and a check of its header
# against PREFIX_VERSION and PREFIX_LAYOUT. With the macro UNTRAINED_PREFIX they are zeros instead, so that the trainers
# can be built after a change to the features.
function(read_word offset result)
  file(READ ${INPUT} bytes OFFSET ${offset} LIMIT 4 HEX)
  string(REGEX REPLACE "(..)(..)(..)(..)" "0x\\4\\3\\2\\1U" word "${bytes}")
  set(${result} ${word} PARENT_SCOPE)
endfunction()

read_word(8 version)
read_word(12 layout)
file(SIZE ${INPUT} size)
get_filename_component(file ${INPUT} NAME)
file(WRITE ${OUTPUT} "\
#ifdef UNTRAINED_${PREFIX}
static const ${TYPE} ${NAME};
#else
_Static_assert(${version} == ${PREFIX}_VERSION && ${layout} == ${PREFIX}_LAYOUT &&
               ${size} == sizeof(WeightsHeader) + sizeof(${TYPE}),
               \"${file} is for other features or another network: train it again\");
EMBED_WEIGHTS(${TYPE}, ${NAME}, \"${INPUT}\");
#endif
")
