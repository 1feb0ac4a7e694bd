#!/usr/bin/env bash
# Tries the application's cache as users will. An entry that is used is not written again, so its
# date tells a hit from a miss.
set -euo pipefail
folder=$XDG_CACHE_HOME/cuda-function-passing/plugins
application=12_plugins

# try WHAT ARGUMENT...: runs the application, and says whether it linked.
try() {
  mkdir -p "$folder"
  find "$folder" -type f -exec touch -d 2001-01-01 {} +
  "$application" --check "${@:2}" >/dev/null
  if [[ $(find "$folder" -type f -newermt 2002-01-01) ]]; then echo "$1: linked"; else echo "$1: cached"; fi
}

bash make_plugin.sh plugins/blend.cu
try "the first run" 90 blend.plugin
try "the second run" 90 blend.plugin
entry=$(echo "$folder"/*)
cp "$entry" good

truncate -s 5000 "$entry"
try "a half-written entry" 90 blend.plugin
cmp good "$entry"
printf XXXX | dd of="$entry" bs=1 seek=$(($(wc -c <good) - 100)) conv=notrunc status=none
try "a damaged entry" 90 blend.plugin
cmp good "$entry"

rm -r "$folder"
seq 8 | xargs -P 8 -I{} 12_plugins --check 90 blend.plugin >/dev/null
cmp good "$entry"
try "after eight runs at once" 90 blend.plugin

try "another architecture" 80 blend.plugin
sed -i s/0.5F/0.25F/ plugins/blend.cu
bash make_plugin.sh plugins/blend.cu
try "an edited plug-in of the same name" 90 blend.plugin

linker=$(ldd "$(command -v 12_plugins)" | sed -n 's/.*libnvJitLink.* => \(.*\) (.*/\1/p')
copy=./$(basename "$linker")
cp --preserve=timestamps --no-preserve=mode "$linker" "$copy"
LD_PRELOAD=$copy try "another copy of nvJitLink" 90 blend.plugin
touch -d 2003-01-01 "$copy"
LD_PRELOAD=$copy try "that copy with another date" 90 blend.plugin
echo >>"$copy"
touch -d 2003-01-01 "$copy"
LD_PRELOAD=$copy try "that copy with another size" 90 blend.plugin

# Builds the application around the current kernel.cu. Nothing else differs from one build to the next.
rebuild() {
  nvcc -rdc=true -dlto -fatbin kernel.cu
  bin2c -l -stdint -t longlong -n kernel_image kernel.fatbin >kernel.cpp
  nvcc main.o kernel.cpp -lnvJitLink -o rebuilt
}
nvcc -std=c++17 -I../common -c main.cpp
rebuild
./rebuilt --check 90 blend.plugin >/dev/null
application=./rebuilt try "a build of our own, run again" 90 blend.plugin
sed -i 's/(a, b); }/(b, a); }/' kernel.cu
rebuild
application=./rebuilt try "a build with an edited kernel" 90 blend.plugin

# Even root cannot write below a plain file.
XDG_CACHE_HOME=$PWD/good 12_plugins --check 90 blend.plugin
env -u XDG_CACHE_HOME -u HOME 12_plugins --check 90 blend.plugin
env -u XDG_CACHE_HOME HOME="$PWD/home" 12_plugins --check 90 blend.plugin
echo home/.cache/*/*

# A relative path counts as no setting, and then nothing may be left in the current folder.
mkdir empty
cd empty
XDG_CACHE_HOME=cache HOME=home 12_plugins --check 90 ../blend.plugin
echo "files in the current folder: $(find . -mindepth 1 | wc -l)"
