add_executable(fuzz_readers readers.cpp)
target_link_libraries(fuzz_readers PRIVATE railyard_sim)
target_link_options(fuzz_readers PRIVATE $<$<BOOL:${RAILYARD_FUZZ}>:-fsanitize=fuzzer>)
