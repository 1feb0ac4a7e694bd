"""Times CuPy and PyTorch's jiterator on the default chain, as 09_dispatch_cost times `fused`.

Optional: needs cupy and torch. Prints rows to append to the output of `09_dispatch_cost --csv`.
"""

import os
import random
import statistics
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

os.environ.update(CUDA_CACHE_DISABLE="1", CUPY_CACHE_IN_MEMORY="1", USE_PYTORCH_KERNEL_CACHE="0")

import cupy
import torch

Call = Callable[[], object]
STEPS = ["x + b", "x - b", "x * b", "b - x"]
DEFAULT_CHAIN = [STEPS[step] for step in [0, 2, 3, 2, 1, 2, 0, 3] * 4]


def statements(chain: list[str]) -> str:
    return "float x = a; " + "".join(f"x = {step}; " for step in chain)


def with_cupy(chain: list[str], a: torch.Tensor, b: torch.Tensor) -> Call:
    body = statements(chain) + "out = x;"
    kernel = cupy.ElementwiseKernel("float32 a, float32 b", "float32 out", body)
    return partial(kernel, *(cupy.from_dlpack(array) for array in (a, b, torch.empty_like(a))))


def with_raw_kernel(chain: list[str], a: torch.Tensor, b: torch.Tensor) -> Call:
    """Gives CuPy the text and the options of fused.hpp."""
    skeleton = (Path(__file__).parent / "fused.hpp").read_text(encoding="utf-8")
    skeleton = skeleton[skeleton.index('R"(') + 3 : skeleton.index(')";')]
    source = "__device__ __forceinline__ float op(float a, float b) { " + statements(chain)
    kernel = cupy.RawKernel(source + skeleton, "chain", ("-minimal", "--Ofast-compile=mid"))
    out = torch.empty_like(a)
    blocks = (-(-len(a) // 1024),)
    arguments = tuple(map(cupy.uint64, (a.data_ptr(), b.data_ptr(), out.data_ptr(), len(a))))

    def call() -> torch.Tensor:
        kernel(blocks, (256,), arguments)
        return out

    return call


def with_jiterator(chain: list[str], a: torch.Tensor, b: torch.Tensor) -> Call:
    source = f"template <typename T> T chain(T a, T b) {{ {statements(chain)} return x; }}"
    return partial(torch.cuda.jiterator._create_jit_fn(source), a, b)


def verify(chain: list[str], a: torch.Tensor, b: torch.Tensor, call: Call) -> None:
    x = a
    for step in chain:
        x = eval(step, {"x": x, "b": b})  # One of the constants in STEPS.
    # The libraries fuse a multiply with an add, so the last bits may differ.
    torch.testing.assert_close(torch.from_dlpack(call()), x, rtol=1e-3, atol=1e-3)


def inputs(elements: int) -> tuple[torch.Tensor, torch.Tensor]:
    a, b = torch.rand(2, elements, device="cuda")
    return a * 8 - 4, b / 2 + 0.75


def device_ms(call: Call) -> float:
    start, stop = (torch.cuda.Event(enable_timing=True) for _ in range(2))
    call()  # Keeps the GPU busy, so that Python's time is not counted.
    start.record()
    call()
    stop.record()
    stop.synchronize()
    return float(start.elapsed_time(stop))


def host_ms(call: Call, repeats: int) -> float:
    torch.cuda.synchronize()
    start = time.perf_counter()
    for _ in range(repeats):
        call()
    torch.cuda.synchronize()
    return (time.perf_counter() - start) * 1000 / repeats


def report(workload: str, method: str, elements: int, times: list[float]) -> None:
    low, median, high = statistics.quantiles(times)
    print(f"{workload},{method},{elements},{median:.5g},{(high - low) / median:.3f},main,32,0,,,,")


def measure(method: str, prepare: Callable[[list[str], torch.Tensor, torch.Tensor], Call]) -> None:
    a, b = inputs(1 << 27)
    call = prepare(DEFAULT_CHAIN, a, b)
    verify(DEFAULT_CHAIN, a, b, call)
    report("chain", method, len(a), [device_ms(call) for _ in range(25)])

    a, b = inputs(1024)
    call = prepare(DEFAULT_CHAIN, a, b)
    verify(DEFAULT_CHAIN, a, b, call)
    report("repeated_call", method, len(a), [host_ms(call, 1000) for _ in range(9)])

    times = []
    for _ in range(9):
        chain = random.choices(STEPS, k=32)
        call = prepare(chain, a, b)  # They all compile at the first call.
        times.append(host_ms(call, 1))
        verify(chain, a, b, call)
    report("first_result", method, len(a), times)


if __name__ == "__main__":
    measure("CuPy", with_cupy)
    measure("RawKernel", with_raw_kernel)
    measure("jiterator", with_jiterator)
