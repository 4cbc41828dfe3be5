# Debian's cross compilers: -DTRIPLE=aarch64-linux-gnu, s390x-linux-gnu or arm-linux-gnueabihf.
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES TRIPLE)
set(CMAKE_SYSTEM_NAME Linux)
string(REGEX MATCH "^[^-]+" CMAKE_SYSTEM_PROCESSOR "${TRIPLE}")
set(CMAKE_C_COMPILER ${TRIPLE}-gcc)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
