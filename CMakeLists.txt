# For add_subdirectory and FetchContent, and the way to build on Windows. It runs cargo: see docs/platforms.md.

cmake_minimum_required(VERSION 3.16)
project(bestmove C)

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)
set(is_static ON)
if(BUILD_SHARED_LIBS)
  set(is_static OFF)
endif()
option(BESTMOVE_USE_STATIC_LIBS "Make bestmove::bestmove the static library" ${is_static})
option(BESTMOVE_BOOK "Embed the 12-stone book" ON)
option(BESTMOVE_PROGRAMS "Also build the command, the sample grader and the judge's player" ${is_top_level})

# A new cache entry would otherwise discard what the parent project has set.
macro(_bestmove_setting name default type help)
  if(NOT DEFINED ${name} OR DEFINED CACHE{${name}})
    set(${name} "${default}" CACHE ${type} "${help}")
  endif()
endmacro()
_bestmove_setting(BESTMOVE_RUST_TARGET "" STRING "Rust's name for the platform, if it is not this machine's")
_bestmove_setting(BESTMOVE_PROFILE release STRING "Cargo's profile, whatever the build type")
_bestmove_setting(BESTMOVE_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" PATH "Where cargo works")
_bestmove_setting(BESTMOVE_GRADER "${PROJECT_SOURCE_DIR}/cpp/sample_grader.cpp" FILEPATH "The source of the grader")

# A relative source is in the folder that added this one, and a relative output is in the build tree.
get_directory_property(parent PARENT_DIRECTORY)
get_filename_component(grader "${BESTMOVE_GRADER}" ABSOLUTE BASE_DIR "${parent}")
get_filename_component(target_dir "${BESTMOVE_TARGET_DIR}" ABSOLUTE BASE_DIR "${CMAKE_BINARY_DIR}")

find_program(BESTMOVE_CARGO cargo PATHS "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH)
if(NOT BESTMOVE_CARGO)
  message(FATAL_ERROR "Building bestmove needs Rust, but cargo was not found: see https://rustup.rs")
endif()

# On Windows, Rust must use the C compiler's runtime, which need not be that of its own default.
set(triple "${BESTMOVE_RUST_TARGET}")
if(NOT triple AND MINGW AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  set(triple x86_64-pc-windows-gnu)
elseif(NOT triple AND CMAKE_C_COMPILER_ARCHITECTURE_ID STREQUAL x64)
  set(triple x86_64-pc-windows-msvc)
elseif(NOT triple AND CMAKE_CROSSCOMPILING)
  message(FATAL_ERROR "Name the platform for Rust too, as in -DBESTMOVE_RUST_TARGET=aarch64-unknown-linux-gnu")
endif()

set(cargo "${CMAKE_COMMAND}" -E env)
set(flags --locked --manifest-path "${PROJECT_SOURCE_DIR}/Cargo.toml" --target-dir "${target_dir}"
  --profile ${BESTMOVE_PROFILE} --no-default-features)
if(triple)
  list(APPEND flags --target ${triple})
endif()
if(BESTMOVE_BOOK)
  list(APPEND flags --features book)
endif()
if(CMAKE_CROSSCOMPILING AND NOT MSVC)
  string(MAKE_C_IDENTIFIER "CARGO_TARGET_${triple}_LINKER" linker)
  string(TOUPPER ${linker} linker)
  list(APPEND cargo "${linker}=${CMAKE_C_COMPILER}")
endif()
list(APPEND cargo "${BESTMOVE_CARGO}")
string(REGEX REPLACE "^dev$" debug folder ${BESTMOVE_PROFILE})
get_filename_component(built "${target_dir}/${triple}/${folder}" ABSOLUTE)

# Cargo's name for the shared library and its own, the two other files, and what the static one needs.
set(implib "")
set(implib_step "")
set(soname "")
set(static libbestmove.a)
if(WIN32)
  set(made bestmove.dll)
  set(shared ${made})
  set(static_libs advapi32 bcrypt dbghelp ntdll userenv ws2_32)
  set(implib libbestmove.dll.a)
  if(NOT MINGW)
    set(implib bestmove.dll.lib)
    set(static bestmove.lib)
  endif()
elseif(APPLE)
  set(made libbestmove.dylib)
  set(shared libbestmove.0.dylib)
  set(soname @rpath/${shared})
  set(static_libs -liconv)
else()
  set(made libbestmove.so)
  set(shared libbestmove.so.0)
  set(soname ${shared})
  set(static_libs -lpthread -ldl -lm)
endif()

# With the command's features, the libraries are made of the code that it links too.
set(shared_build "")
if(BESTMOVE_PROGRAMS)
  set(shared_build --features library/cli)
endif()

# Cargo knows when it has work, so it always runs. A copy keeps its date unless it has changed.
set(out "${PROJECT_BINARY_DIR}")
set(copy "${CMAKE_COMMAND}" -E copy_if_different)
if(WIN32)
  set(archive "${out}/${static}")
  set(implib_step COMMAND ${copy} "${built}/${implib}" "${out}")
  set(implib "${out}/${implib}")
else()
  set(archive "${out}/unsealed.a")
endif()
add_custom_target(bestmove_cargo
  COMMAND ${cargo} build ${flags} --package bestmove-c ${shared_build}
  COMMAND ${copy} "${built}/${made}" "${out}/${shared}"
  COMMAND ${copy} "${built}/${static}" "${archive}"
  ${implib_step}
  BYPRODUCTS "${out}/${shared}" "${archive}" ${implib}
  USES_TERMINAL VERBATIM)
if(NOT WIN32)
  add_custom_command(OUTPUT "${out}/${static}"
    COMMAND "${CMAKE_COMMAND}" -E env "CC=${CMAKE_C_COMPILER}" "AR=${CMAKE_AR}" "OBJCOPY=${CMAKE_OBJCOPY}"
      sh "${PROJECT_SOURCE_DIR}/packaging/seal.sh" ${CMAKE_SYSTEM_NAME} "${archive}" "${out}/${static}"
    DEPENDS "${archive}" VERBATIM)
endif()
add_custom_target(bestmove_libraries ALL DEPENDS "${out}/${static}")
add_dependencies(bestmove_libraries bestmove_cargo)

include(packaging/bestmove-targets.cmake)
_bestmove_add_targets(SCOPE GLOBAL
  SHARED "${out}/${shared}" SONAME "${soname}" IMPLIB "${implib}"
  STATIC "${out}/${static}" STATIC_LIBS ${static_libs}
  INCLUDE "${PROJECT_SOURCE_DIR}/include"
  SHIM "${PROJECT_SOURCE_DIR}/cpp/solution.cpp" SHIM_INCLUDE "${PROJECT_SOURCE_DIR}/cpp")
add_dependencies(bestmove::shared bestmove_libraries)
add_dependencies(bestmove::static bestmove_libraries)

if(BESTMOVE_PROGRAMS)
  enable_language(CXX)
  set(command bestmove${CMAKE_EXECUTABLE_SUFFIX})
  add_custom_target(bestmove_command ALL
    COMMAND ${cargo} build ${flags} --package bestmove --package bestmove-check --features cli --bins
    COMMAND ${copy} "${built}/bestmove-check${CMAKE_EXECUTABLE_SUFFIX}" "${out}"
    COMMAND ${copy} "${built}/${command}" "${out}/${command}"
    USES_TERMINAL VERBATIM)
  add_dependencies(bestmove_command bestmove_cargo)

  add_executable(bestmove_grader "${grader}")
  add_executable(bestmove_player cpp/player.cpp)
  foreach(program grader player)
    target_link_libraries(bestmove_${program} PRIVATE bestmove::shim)
    target_compile_features(bestmove_${program} PRIVATE cxx_std_11)
    # The expression keeps Visual Studio from adding a folder for each configuration, away from the DLL.
    set_target_properties(bestmove_${program} PROPERTIES OUTPUT_NAME ${program} RUNTIME_OUTPUT_DIRECTORY "$<1:${out}>")
  endforeach()
endif()
