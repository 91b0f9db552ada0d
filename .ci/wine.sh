# shellcheck shell=bash
# Source this file after tools.sh to install Wine, and to run Windows builds with it:
#   GOOS=windows go test -exec wine ./cmd/snakels

export WINEPREFIX=${snakels_tools:?source tools.sh first}/wine
export WINEDEBUG=-all
export WINEDLLOVERRIDES=mscoree,mshtml= # or Wine offers to download .NET and a browser

# Go needs ProcessPrng, which Wine 8 lacks.
make_wine_prefix() {
  local dll=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
  [[ -f $dll ]] && return
  wineboot --init && wineserver --wait &&
    x86_64-w64-mingw32-gcc -shared -o "$dll" -x c - -ladvapi32 <<'EOF'
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID buffer, ULONG size);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE buffer, SIZE_T size) { return SystemFunction036(buffer, size); }
EOF
}

debian_program wine --no-install-recommends wine wine64 &&
  debian_program x86_64-w64-mingw32-gcc --no-install-recommends gcc-mingw-w64-x86-64-win32 &&
  make_wine_prefix
