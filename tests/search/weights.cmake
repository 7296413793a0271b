# Embeds altered weights of the guide's as the build would, and expects the compiler to refuse them. Takes COMPILER and
# CORE, and writes to the folder weights/.
set(shipped ${CORE}/search/guide/weights)
file(WRITE weights/three-hands.inc "extern const Guide three_hands_weights;\n")
file(WRITE weights/three-hands-solos.inc "extern const Guide three_hands_solos_weights;\n")

# `change` is a shell command that alters changed.bin.
function(expect_refusal change)
  configure_file(${shipped}/two-hands.bin weights/changed.bin COPYONLY)
  execute_process(COMMAND sh -c "${change}" WORKING_DIRECTORY weights)
  execute_process(COMMAND ${CMAKE_COMMAND} -DINPUT=weights/changed.bin -DOUTPUT=weights/two-hands.inc -DNAME=two_hands_weights
                          -DTYPE=Guide -DPREFIX=GUIDE -P ${CORE}/embed.cmake)
  execute_process(COMMAND ${COMPILER} -fsyntax-only -D_GNU_SOURCE -I${CORE} -I${CORE}/include -Iweights
                          ${CORE}/search/guide/guide.c
                  ERROR_VARIABLE messages)
  if(NOT messages MATCHES "changed.bin is for other features")
    message(SEND_ERROR "the weights were not refused after `${change}`\n${messages}")
  endif()
endfunction()

expect_refusal("printf vers | dd of=changed.bin bs=1 seek=8 conv=notrunc status=none")
expect_refusal("printf rows | dd of=changed.bin bs=1 seek=12 conv=notrunc status=none")
expect_refusal("truncate --size 100 changed.bin")
