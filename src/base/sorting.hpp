#pragma once

#include <functional>
#include <map>
#include <type_traits>
#include <vector>

namespace bestplay {

/// Items with equal keys keep their order. Debian 12's std::stable_sort uses a deprecated function,
/// which clang reports as ours.
template <class Item, class KeyOf>
void sort_by(std::vector<Item>& items, const KeyOf& key_of) {
  using Key = std::remove_cvref_t<std::invoke_result_t<KeyOf, const Item&>>;
  std::multimap<Key, Item> sorted;
  for (Item& item : items) {
    const Key key = std::invoke(key_of, item);
    sorted.emplace(key, std::move(item));
  }
  items.clear();
  for (auto& [key, item] : sorted) items.push_back(std::move(item));
}

}  // namespace bestplay
