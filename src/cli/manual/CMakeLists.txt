add_executable(write-manual completions.cpp main.cpp man_page.cpp ../options.cpp)
target_link_libraries(write-manual PRIVATE crucible_diagnose CLI11::CLI11)
target_compile_definitions(write-manual PRIVATE CLUMSY_CRUCIBLE_VERSION="${PROJECT_VERSION}")
target_compile_options(write-manual PRIVATE ${optimise_less})

set(files clumsy-crucible.1 clumsy-crucible.bash _clumsy-crucible clumsy-crucible.fish)
add_custom_command(OUTPUT ${files} COMMAND write-manual DEPENDS write-manual)
add_custom_target(manual ALL DEPENDS ${files})

set(here ${CMAKE_CURRENT_BINARY_DIR})
install(FILES ${here}/clumsy-crucible.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${here}/clumsy-crucible.bash RENAME clumsy-crucible
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES ${here}/clumsy-crucible.fish
        DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
# Debian's zsh looks in site-functions only under /usr/local, and in vendor-completions under /usr.
foreach(folder site-functions vendor-completions)
  install(FILES ${here}/_clumsy-crucible DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder})
endforeach()
