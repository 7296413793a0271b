# Writes the weight file INPUT to OUTPUT as C: a check of its header, and its Guide under the name NAME.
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
_Static_assert(${version} == GUIDE_VERSION && ${layout} == GUIDE_LAYOUT && ${size} == sizeof(GuideHeader) + sizeof(Guide),
               \"${file} is for other features or another network: train the guide again\");
EMBED_GUIDE(${NAME}, \"${INPUT}\");
")
