/// @file
/// An RAII owner for an object that a kernel constructed. Chapters 06 and 08 make such objects.
///
/// **Threads and captures.** An owner may move to any thread. Making one and destroying one wait
/// for the whole device, so do neither while any stream is being captured. A captured launch may
/// use the object, if the owner lives for as long as the graph is launched.
#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

#include "tutorial.hpp"

namespace tutorial {

/// Whether a T that the host made can be trusted in a kernel. A pointer to a function or member is
/// refused, since its type does not say which side took the address. One that you fetched from the
/// device can travel inside a struct.
template <typename T>
inline constexpr bool is_plain_data =
    std::is_trivially_copyable_v<T> && !std::is_member_function_pointer_v<T> &&
    !std::is_function_v<std::remove_pointer_t<T>>;

/// Owns one object in device memory. It can be moved, which leaves it empty, but not copied.
///
/// Only the device link that constructed the object can destroy it. So this class launches no
/// kernel of its own: it keeps a pointer to the maker's launcher. An owner may therefore pass to
/// any file or library, as long as the library that made it stays loaded.
template <typename T>
class device_owner {
 public:
  /// @param storage            The memory that holds the object.
  /// @param object             The object's device address.
  /// @param launch_destructor  Starts a kernel that destroys the object. It must be `static`, or
  ///                           the linker may put another file's copy in its place.
  device_owner(device_buffer<std::byte> storage, T* object, void (*launch_destructor)(T*)) noexcept
      : storage_(std::move(storage)), object_(object), launch_destructor_(launch_destructor) {}

  /// Takes over the object of @p other.
  device_owner(device_owner&& other) noexcept
      : device_owner(std::move(other.storage_), std::exchange(other.object_, nullptr),
                     other.launch_destructor_) {}

  /// Destroys the present object, and takes over that of @p other.
  device_owner& operator=(device_owner&& other) noexcept {
    device_owner old(std::move(other));
    std::swap(storage_, old.storage_);
    std::swap(object_, old.object_);
    std::swap(launch_destructor_, old.launch_destructor_);
    return *this;
  }

  /// Waits for every stream of the object's device, destroys the object, and frees its memory.
  /// Nothing is checked, since a destructor must not throw. A fault shows at the next checked call.
  ~device_owner() {
    if (!object_) return;
    const scoped_device owner(storage_.device());
    cudaDeviceSynchronize();  // A kernel in a non-blocking stream may still be using the object.
    launch_destructor_(object_);
    cudaDeviceSynchronize();
  }

  /// A device address, for kernels of the device link that made the object. Null if empty.
  T* get() const& noexcept { return object_; }
  /// Refused: a temporary owner would destroy the object before the address could be used.
  T* get() const&& = delete;

 private:
  device_buffer<std::byte> storage_;
  T* object_;
  void (*launch_destructor_)(T*);
};

}  // namespace tutorial
