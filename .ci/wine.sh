# shellcheck shell=bash
# Source this file after tools.sh to install Wine, and to run tests built for Windows:
#   wine_test ./cmd/snakels -run TestScripts

export WINEPREFIX=${snakels_tools:?source tools.sh first}/wine
export WINEDEBUG=-all
export WINEDLLOVERRIDES=mscoree,mshtml= # or Wine offers to download .NET and a browser

# Debian's Wine has no preloader, so a heap at a random place now and then covers a page
# that Windows has at a fixed one, and that process cannot start. Children inherit this.
fixed_layout=(setarch --addr-no-randomize)

# Go needs ProcessPrng, which Wine 8 lacks.
make_wine_prefix() {
  local dll=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
  [[ -f $dll ]] && return
  "${fixed_layout[@]}" wineboot --init && wineserver --wait &&
    x86_64-w64-mingw32-gcc -shared -o "$dll" -x c - -ladvapi32 <<'EOF'
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID buffer, ULONG size);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE buffer, SIZE_T size) { return SystemFunction036(buffer, size); }
EOF
}

# wine_test is go test under Wine. The tests clean up with os.RemoveAll, which in Wine 8
# works only by Go's way for older versions of Windows: an overlay switches that on.
# Packages take turns, as Wine's services hold the output of whichever started them.
wine_test() {
  echo 'package windows; func init() { TestDeleteatFallback = true }' >"$WINEPREFIX/fallback.go"
  echo "{\"Replace\": {\"$(go env GOROOT)/src/internal/syscall/windows/wine_windows.go\": \"$WINEPREFIX/fallback.go\"}}" >"$WINEPREFIX/overlay.json"
  GOOS=windows GOARCH=amd64 go test -p 1 -exec "${fixed_layout[*]} wine" -overlay "$WINEPREFIX/overlay.json" -vet off "$@"
}

debian_program wine wine wine64 &&
  debian_program x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64-win32 &&
  make_wine_prefix
