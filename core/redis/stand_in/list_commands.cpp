#include "core/redis/stand_in/data_command.h"

#include <algorithm>
#include <array>
#include <limits>

namespace ql::redis::stand_in {

namespace {

using End = List::End;

End endNamed(const std::string& word) {
    const std::string name = lowered(word);
    if (name != "left" && name != "right") {
        throw CommandError::syntax();
    }
    return name == "left" ? End::Left : End::Right;
}

/// Of a count whose sign chooses an end.
std::size_t magnitudeOf(std::int64_t count) {
    return count < 0 ? 0 - static_cast<std::size_t>(count) : static_cast<std::size_t>(count);
}

Value popOne(Store& store, const std::string& key, End end) {
    if (store.read<List>(key).items().empty()) {
        return {};
    }
    return Value::ofText(store.change<List>(key, [end](List& list) { return list.pop(end); }));
}

Value pushAll(Store& store, const std::string& key, End end, Arguments texts) {
    return store.change<List>(key, [&](List& list) {
        for (const std::string& text : texts) {
            list.push(end, text);
        }
        return Value::ofSize(list.items().size());
    });
}

template <End end>
Value pushAt(Store& store, Arguments words) {
    return pushAll(store, words[1], end, words.subspan(2));
}

template <End end>
Value pushIfAny(Store& store, Arguments words) {
    return store.read<List>(words[1]).items().empty() ? Value::ofSize(0) : pushAt<end>(store, words);
}

template <End end>
Value popAt(Store& store, Arguments words) {
    if (words.size() == 2) {
        return popOne(store, words[1], end);
    }
    requireArity(lowered(words[0]), 3, words);
    const std::size_t count = requireCount(words[2], "ERR value is out of range, must be positive");
    return store.takeFrom<List>(words[1], [count](List& list) {
        Value popped{list.items().empty() ? Value::Kind::NilList : Value::Kind::List};
        while (popped.items.size() < count && !list.items().empty()) {
            popped.items.push_back(Value::ofText(list.pop(end)));
        }
        return popped;
    });
}

template <End end>
Value popFromAny(Store& store, Arguments words) {
    timeoutIn(words);
    for (const std::string& key : words.subspan(1, words.size() - 2)) {
        if (Value text = popOne(store, key, end); !text.isNil()) {
            return Value::ofList({Value::ofText(key), std::move(text)});
        }
    }
    return {Value::Kind::NilList};
}

/// The four commands differ in whether they name the ends, and whether a timeout follows.
Value moveOne(Store& store, Arguments words) {
    const bool namesEnds = words.size() >= 5;
    const End from = namesEnds ? endNamed(words[3]) : End::Right;
    const End to = namesEnds ? endNamed(words[4]) : End::Left;
    if (words.size() % 2 == 0) {
        timeoutIn(words);
    }
    if (store.read<List>(words[1]).items().empty()) {
        return {};
    }
    static_cast<void>(store.read<List>(words[2])); // A target of another type must cost no item.
    Value moved = popOne(store, words[1], from);
    pushAll(store, words[2], to, {&moved.text, 1});
    return moved;
}

Value listLength(Store& store, Arguments words) {
    return Value::ofSize(store.read<List>(words[1]).items().size());
}

Stretch stretchOfList(const Store& store, Arguments words) {
    const std::int64_t start = requireWhole(words[2]);
    const std::int64_t stop = requireWhole(words[3]);
    return Stretch::between(start, stop, store.read<List>(words[1]).items().size());
}

Value listRange(Store& store, Arguments words) {
    const auto [first, end] = stretchOfList(store, words);
    const auto items = store.read<List>(words[1]).items().begin();
    Value texts{Value::Kind::List};
    std::transform(items + first, items + end, std::back_inserter(texts.items), Value::ofText);
    return texts;
}

Value trimList(Store& store, Arguments words) {
    const Stretch kept = stretchOfList(store, words);
    return store.change<List>(words[1], [kept](List& list) {
        while (std::ssize(list.items()) > kept.end) {
            list.pop(End::Right);
        }
        while (std::ssize(list.items()) > kept.end - kept.first) {
            list.pop(End::Left);
        }
        return Value::ok();
    });
}

/// Past the end if there is no such item.
std::size_t placeNamed(const std::string& word, const std::deque<std::string>& items) {
    const std::int64_t index = items.empty() ? 0 : requireWhole(word);
    return static_cast<std::size_t>(index < 0 ? index + std::ssize(items) : index);
}

Value itemAt(Store& store, Arguments words) {
    const auto& items = store.read<List>(words[1]).items();
    const std::size_t place = placeNamed(words[2], items);
    return place < items.size() ? Value::ofText(items[place]) : Value{};
}

Value replaceItem(Store& store, Arguments words) {
    const auto& items = store.read<List>(words[1]).items();
    const std::size_t place = placeNamed(words[2], items);
    if (place >= items.size()) {
        throw CommandError{items.empty() ? "ERR no such key" : "ERR index out of range"};
    }
    return store.change<List>(words[1], [&](List& list) {
        list.replace(place, words[3]);
        return Value::ok();
    });
}

Value insertItem(Store& store, Arguments words) {
    const std::string side = lowered(words[2]);
    if (side != "before" && side != "after") {
        throw CommandError::syntax();
    }
    const auto& items = store.read<List>(words[1]).items();
    const auto pivot = std::ranges::find(items, words[3]);
    if (pivot == items.end()) {
        return Value::ofNumber(items.empty() ? 0 : -1);
    }
    const std::ptrdiff_t place = pivot - items.begin() + (side == "after" ? 1 : 0);
    return store.change<List>(words[1], [&](List& list) {
        list.insert(place, words[4]);
        return Value::ofSize(list.items().size());
    });
}

Value removeItems(Store& store, Arguments words) {
    const std::int64_t count = requireWhole(words[2]);
    const std::size_t most = count == 0 ? std::numeric_limits<std::size_t>::max() : magnitudeOf(count);
    return Value::ofSize(store.takeFrom<List>(
        words[1], [&](List& list) { return list.remove(words[3], count < 0 ? End::Right : End::Left, most); }));
}

struct ListSearch {
    explicit ListSearch(Arguments options) {
        for (; !options.empty(); options = options.subspan(2)) {
            const std::string name = options.size() > 1 ? lowered(options[0]) : "";
            if (name == "rank") {
                rank = requireWhole(options[1]);
            } else if (name == "count") {
                count = requireCount(options[1], "ERR COUNT can't be negative");
            } else if (name == "maxlen") {
                depth = requireCount(options[1], "ERR MAXLEN can't be negative");
            } else {
                throw CommandError::syntax();
            }
            if (rank == 0) {
                throw CommandError{"ERR RANK can't be zero"};
            }
        }
    }

    std::int64_t rank = 1;
    /// Zero is no limit, for both.
    std::optional<std::size_t> count;
    std::size_t depth = 0;
};

Value placesOfItem(Store& store, Arguments words) {
    const ListSearch search(words.subspan(3));
    const auto& items = store.read<List>(words[1]).items();
    const std::size_t wanted = search.count == 0U ? items.size() : search.count.value_or(1);
    const std::size_t depth = search.depth == 0 ? items.size() : std::min(search.depth, items.size());
    std::vector<Value> places;
    for (std::size_t step = 0, matches = 0; step < depth && places.size() < wanted; ++step) {
        const std::size_t place = search.rank < 0 ? items.size() - 1 - step : step;
        if (items[place] == words[2] && ++matches >= magnitudeOf(search.rank)) {
            places.push_back(Value::ofSize(place));
        }
    }
    if (search.count) {
        return Value::ofList(std::move(places));
    }
    return places.empty() ? Value{} : places.front();
}

} // namespace

std::span<const DataCommand> listCommands() {
    using enum DataCommand::Effect;
    using enum DataCommand::Awaits;
    static constexpr auto commands = std::to_array<DataCommand>({
        {"lpush", -3, Grows, pushAt<End::Left>},
        {"rpush", -3, Grows, pushAt<End::Right>},
        {"lpushx", -3, Grows, pushIfAny<End::Left>},
        {"rpushx", -3, Grows, pushIfAny<End::Right>},
        {"lset", 4, Grows, replaceItem},
        {"linsert", 5, Grows, insertItem},
        {"lpop", -2, Shrinks, popAt<End::Left>},
        {"rpop", -2, Shrinks, popAt<End::Right>},
        {"blpop", -3, Shrinks, popFromAny<End::Left>, AnyKey},
        {"brpop", -3, Shrinks, popFromAny<End::Right>, AnyKey},
        {"lmove", 5, Grows, moveOne},
        {"blmove", 6, Grows, moveOne, FirstKey},
        {"rpoplpush", 3, Grows, moveOne},
        {"brpoplpush", 4, Grows, moveOne, FirstKey},
        {"llen", 2, Reads, listLength},
        {"lrange", 4, Reads, listRange},
        {"ltrim", 4, Shrinks, trimList},
        {"lindex", 3, Reads, itemAt},
        {"lrem", 4, Shrinks, removeItems},
        {"lpos", -3, Reads, placesOfItem},
    });
    return commands;
}

} // namespace ql::redis::stand_in
