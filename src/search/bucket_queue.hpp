#pragma once

#include <bit>
#include <cassert>
#include <cstddef>
#include <vector>

#include "clumsy_crucible/route.hpp"

namespace clumsy_crucible {

/// Dial's priority queue: a ring of stacks, one for each priority. Ties are last in, first out.
template <class Item>
class BucketQueue {
 public:
  /// Each push must be from 0 to `max_step` above the last pop, or above 0 at first.
  explicit BucketQueue(std::size_t max_step)
      : ring_(std::bit_ceil(max_step + 1)), mask_(ring_.size() - 1) {}

  bool empty() const { return size_ == 0; }

  void push(HeatLoss priority, const Item& item) {
    assert(priority >= priority_ && priority - priority_ < std::ssize(ring_));
    bucket(priority).push_back(item);
    ++size_;
  }

  /// The queue must not be empty.
  Item pop() {
    std::vector<Item>& items = lowest_bucket();
    const Item item = items.back();
    items.pop_back();
    --size_;
    return item;
  }

  /// Pops all the items of the lowest priority into `ties`, oldest first.
  void pop_ties(std::vector<Item>& ties) {
    ties.clear();
    ties.swap(lowest_bucket());
    size_ -= ties.size();
  }

 private:
  std::vector<Item>& bucket(HeatLoss priority) { return ring_[priority & mask_]; }

  std::vector<Item>& lowest_bucket() {
    while (bucket(priority_).empty()) ++priority_;
    return bucket(priority_);
  }

  std::vector<std::vector<Item>> ring_;
  std::size_t mask_;
  std::size_t size_ = 0;
  HeatLoss priority_ = 0;
};

}  // namespace clumsy_crucible
