# What `cmake --install` and CPack put together: the programs, the lessons, the tour and the header.
include(CMakePackageConfigHelpers)

set(share share/${PROJECT_NAME})

# The headers, for find_package. `--component header` installs them alone, with nothing built.
set(config_dir ${share}/cmake)
set_target_properties(tutorial_common PROPERTIES EXPORT_NAME common)
install(TARGETS tutorial_common EXPORT header INCLUDES DESTINATION include/${PROJECT_NAME})
install(EXPORT header NAMESPACE ${PROJECT_NAME}:: DESTINATION ${config_dir} COMPONENT header)
install(
  DIRECTORY common/
  DESTINATION include/${PROJECT_NAME}
  COMPONENT header
  FILES_MATCHING
  PATTERN *.hpp
  PATTERN tests EXCLUDE
  PATTERN exercise.hpp EXCLUDE
)
write_basic_package_version_file(
  ${PROJECT_NAME}-config-version.cmake
  COMPATIBILITY SameMajorVersion
  ARCH_INDEPENDENT
)
install(
  FILES
    cmake/package/${PROJECT_NAME}-config.cmake
    "${PROJECT_BINARY_DIR}/${PROJECT_NAME}-config-version.cmake"
  DESTINATION ${config_dir}
  COMPONENT header
)

# The programs, with every library that they need and the system does not have.
set(programs "")
foreach(chapter IN LISTS chapters)
  get_directory_property(targets DIRECTORY ${chapter} BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_target_property(type ${target} TYPE)
    get_target_property(only_for_tests ${target} EXCLUDE_FROM_ALL)
    if(type MATCHES "EXECUTABLE|SHARED_LIBRARY" AND NOT only_for_tests)
      list(APPEND programs ${target})
    endif()
  endforeach()
endforeach()
set(private_lib lib/${PROJECT_NAME})
set_target_properties(${programs} PROPERTIES INSTALL_RPATH "$ORIGIN/../${private_lib};$ORIGIN")
install(
  TARGETS ${programs}
  RUNTIME_DEPENDENCIES POST_EXCLUDE_REGEXES "^(/usr)?/lib" "/sysroot/"
  RUNTIME DESTINATION bin
  LIBRARY DESTINATION ${private_lib}
)
if(TUTORIAL_nvrtc)
  # NVRTC opens this library by itself, so it is not among the dependencies above.
  file(REAL_PATH "${TUTORIAL_nvrtc}" nvrtc)
  cmake_path(GET nvrtc PARENT_PATH folder)
  file(GLOB builtins "${folder}/libnvrtc-builtins.so.*")
  install(FILES ${builtins} DESTINATION ${private_lib})
endif()

# The lessons, and the tour.
install(
  DIRECTORY ${chapters} cmake common docs troubleshooting workshop
  DESTINATION ${share}/lessons
  REGEX "/(attempt|build|build-[^/]*|node_modules|package-lock.json|__pycache__)$" EXCLUDE
)
install(FILES README.md CHANGELOG.md CONTRIBUTING.md LICENSE DESTINATION ${share}/lessons)
get_property(missing GLOBAL PROPERTY TUTORIAL_MISSING_REASONS)
list(JOIN missing "\n" missing)
configure_file(cmake/package/settings.sh.in package/settings.sh @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/package/settings.sh" "${TUTORIAL_STEPS}" DESTINATION ${share})
install(PROGRAMS cmake/package/tour.sh DESTINATION bin RENAME cuda-function-tour)

set(CPACK_GENERATOR TGZ)
include(CPack)
