#!/usr/bin/env bash
# Configures a chapter whose nvcc line has various flags, and shows what CMake made of them.
mkdir 20_flags && cd 20_flags || exit 1
cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.25)
project(flags LANGUAGES CXX)
include("$TUTORIAL_ROOT/cmake/Chapter.cmake")
add_program(main)
END

# configure FLAGS: the source is saved as a Windows editor would save it.
configure() {
  printf '\357\273\277// $ nvcc -std=c++17 -rdc=true %s main.cu -o main\r\n// $ ./main\r\n' "$1" >main.cu
  printf '#include <cufft.h>\nint main() { int v; return cufftGetVersion(&v) + ANSWER - 42; }\n' >>main.cu
  cmake -S . -B build >log 2>&1
}

configure '-O1 -use_fast_math -maxrregcount 40 -prec-div false -lineinfo -Xptxas -v -Xcompiler -fno-common -D ANSWER=42 -Xlinker --defsym,marker=1 -lcufft'
cmake --build build --verbose >log 2>&1 && build/bin/20_flags && echo "it builds and runs"
for flag in -O1 -use_fast_math -maxrregcount=40 -lineinfo -Xptxas=-v -Xcompiler=-fno-common; do
  grep -qF -e "$flag" log && echo "honoured: $flag"
done
nm build/bin/20_flags | grep -w marker >/dev/null && echo "honoured: -Xlinker"

for flag in -std=c++20 -arch=sm_90 --cudart=shared -labsent; do
  configure "$flag" || tr -s '\n ' ' ' <log | grep -oE 'main.cu has [^.]*'
done
