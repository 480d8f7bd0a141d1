# shellcheck shell=bash
# Sourced after environment.sh: `windows_environment` puts a real Windows Python with Cardwright under Wine,
# in build/wine, and `windows_python ARGUMENTS` runs it.

wine_folder=${CARDWRIGHT_WINE:-${root:?}/build/wine}
windows_prefix="$wine_folder/python"

windows_path() {
    echo "Z:${1//\//\\}"
}

# Through pipes: under Wine, Python crashes if its output is a file.
windows_python() {
    wine "$windows_prefix/python.exe" "$@" < <(:) 2>&1 | cat
}

windows_environment() {
    local tool wanted
    for tool in wine ld micromamba; do
        if ! command -v "$tool" >/dev/null; then
            echo "This needs $tool. Install Debian's wine, wine64 and binutils, and micromamba from conda-forge." >&2
            return 1
        fi
    done
    # No offer to download Mono or Gecko, and no entries in the user's menus. NumPy needs Microsoft's C library.
    export WINEDLLOVERRIDES="mscoree=;mshtml=;winemenubuilder.exe=;ucrtbase=n,b"
    export WINEPREFIX="$wine_folder/prefix" WINEDEBUG=-all LC_ALL=C.UTF-8
    WINEPATH="$(windows_path "$windows_prefix");$(windows_path "$windows_prefix/Library/bin")"
    # The tests make certificates, and this `openssl` comes without the settings file that it insists on.
    export WINEPATH OPENSSL_CONF=nul
    [ -f "$wine_folder/ready" ] || set_up_wine
    wanted=$({ echo "$root"; cat "$root/pyproject.toml" "$root/constraints.txt"; } | cksum)
    if [ "$(cat "$wine_folder/installed" 2>/dev/null)" != "$wanted" ]; then
        install_windows_packages
        echo "$wanted" >"$wine_folder/installed"
    fi
}

set_up_wine() {
    echo "Setting up $wine_folder; this takes a few minutes, once." >&2
    mkdir -p "$wine_folder"
    micromamba create --yes --quiet --prefix "$windows_prefix" --platform win-64 \
        --override-channels --channel conda-forge python=3.12
    # Wine 8 lacks what these two call, and Python does without them.
    rm "$windows_prefix/DLLs/_wmi.pyd"
    echo "import _winapi; del _winapi.CopyFile2" >"$windows_prefix/Lib/site-packages/wine.pth"
    # The first process to need Wine's desktop lends it its pipes, which then never close. Let that be the outermost.
    echo "import ctypes; ctypes.windll.user32.GetDesktopWindow()" >"$windows_prefix/Lib/site-packages/desktop.pth"
    wine winecfg -v win10
    # Where Windows has it, since the built app brings none.
    cp --remove-destination "$windows_prefix/ucrtbase.dll" "$WINEPREFIX/drive_c/windows/system32/"
    # Wheels built from Rust take their random numbers from a library that Wine 8 lacks.
    printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$wine_folder/bcryptprimitives.def"
    ld -m i386pep --shared --entry 0 "$wine_folder/bcryptprimitives.def" \
        -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"
    touch "$wine_folder/ready"
}

# Linux's pip would judge each requirement's markers for Linux, and uv can be told the platform.
install_windows_packages() {
    local packages="$windows_prefix/Lib/site-packages"
    environment wine
    "${venv:?}/bin/uv" pip install --quiet --python "$venv/bin/python" --target "$packages" \
        --python-platform x86_64-pc-windows-msvc --python-version 3.12 \
        --constraint "$root/constraints.txt" --editable "${root}[test,package]"
    rm "$packages"/*cardwright*.pth
    windows_path "$root/src" >"$packages/cardwright.pth"
}
