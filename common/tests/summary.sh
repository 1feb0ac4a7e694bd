#!/usr/bin/env bash
# Gives cmake/suite.sh a few tests with every outcome, and shows its summary.
mkdir suite && cd suite || exit 1
cat >CTestTestfile.cmake <<'END'
add_test(02_b.passes bash -c "echo 'Skipped: only a word in its output.'")
add_test(02_b.fails false)
add_test(02_b.cannot_start ./absent)
add_test(01_a.passes true)
add_test(01_a.no_gpu bash -c "seq 2000; echo 'Skipped: there is no GPU.'; exit 77")
add_test(01_a.no_header bash -c "echo 'Skipped: this toolkit lacks <x>.'; exit 77")
add_test(02_b.no_gpu bash -c "echo 'Skipped: there is no GPU.'; exit 77")
set_tests_properties(01_a.no_gpu 01_a.no_header 02_b.no_gpu PROPERTIES SKIP_RETURN_CODE 77)
END

summary() {
  CTEST_PARALLEL_LEVEL=1 bash "$TUTORIAL_ROOT/cmake/suite.sh" ctest "$@" 2>/dev/null | sed -n '/^Chapter/,$p'
  echo "status ${PIPESTATUS[0]}"
}
summary
summary -R ^01
