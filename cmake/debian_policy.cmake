# cpack runs this on the installed files, before it packs them. Debian wants man pages compressed,
# and every licence in one file named copyright.
if(CPACK_GENERATOR STREQUAL DEB)
  set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
  execute_process(COMMAND gzip -9n ${share}/man/man1/clumsy-crucible.1 COMMAND_ERROR_IS_FATAL ANY)

  set(doc ${share}/doc/clumsy-crucible)
  file(RENAME ${doc}/LICENSE ${doc}/copyright)
  file(GLOB notices ${doc}/licenses/*)
  foreach(notice ${notices})
    file(READ ${notice} text)
    file(APPEND ${doc}/copyright "\n----\n\n${text}")
  endforeach()
  file(REMOVE_RECURSE ${doc}/licenses)
endif()
