#include "core/redis/stand_in/data_command.h"

#include <algorithm>
#include <array>

namespace ql::redis::stand_in {

namespace {

Value scoreValue(double score) {
    return {Value::Kind::Score, decimalText(score)};
}

/// Such as `5`, or `(5` if that score itself is left out.
struct ScoreBound {
    explicit ScoreBound(std::string_view word) : isOpen(word.starts_with('(')) {
        const std::optional<double> number = decimalIn(word.substr(isOpen ? 1 : 0));
        if (!number) {
            throw CommandError{"ERR min or max is not a float"};
        }
        score = *number;
    }

    bool isOpen;
    double score = 0;
};

std::vector<std::string> membersBetween(const Store& store, Arguments words) {
    const ScoreBound low(words[2]);
    const ScoreBound high(words[3]);
    const SortedSet::Ranking& ranking = store.read<SortedSet>(words[1]).ranking();
    std::vector<std::string> members;
    for (auto at = ranking.lower_bound({low.score, {}}); at != ranking.end() && at->first <= high.score; ++at) {
        if ((!low.isOpen || at->first > low.score) && (!high.isOpen || at->first < high.score)) {
            members.push_back(at->second);
        }
    }
    return members;
}

Value removeFromSet(Store& store, const std::string& key, Arguments members) {
    return store.takeFrom<SortedSet>(key, [members](SortedSet& set) {
        return Value::ofNumber(
            std::ranges::count_if(members, [&set](const std::string& member) { return set.remove(member); }));
    });
}

Value addMembers(Store& store, Arguments words) {
    const std::string option = lowered(words[2]);
    if (option == "gt" || option == "lt" || option == "ch" || option == "incr") {
        throw CommandError::lacking("options of ZADD other than NX and XX");
    }
    const Arguments pairs = words.subspan(option == "nx" || option == "xx" ? 3 : 2);
    if (pairs.size() % 2 != 0) {
        throw CommandError::syntax();
    }
    std::vector<std::pair<std::string, double>> scores;
    for (std::size_t index = 0; index < pairs.size(); index += 2) {
        const std::optional<double> score = decimalIn(pairs[index]);
        if (!score) {
            throw CommandError{"ERR value is not a valid float"};
        }
        scores.emplace_back(pairs[index + 1], *score);
    }
    return store.change<SortedSet>(words[1], [&](SortedSet& set) {
        std::int64_t added = 0;
        for (const auto& [member, score] : scores) {
            added += option != (set.scoreOf(member) ? "nx" : "xx") && set.set(member, score) ? 1 : 0;
        }
        return Value::ofNumber(added);
    });
}

Value removeMembers(Store& store, Arguments words) {
    return removeFromSet(store, words[1], words.subspan(2));
}

Value removeBetween(Store& store, Arguments words) {
    return removeFromSet(store, words[1], membersBetween(store, words));
}

Value countBetween(Store& store, Arguments words) {
    return Value::ofSize(membersBetween(store, words).size());
}

Value memberCount(Store& store, Arguments words) {
    return Value::ofSize(store.read<SortedSet>(words[1]).ranking().size());
}

Value memberScore(Store& store, Arguments words) {
    const std::optional<double> score = store.read<SortedSet>(words[1]).scoreOf(words[2]);
    return score ? scoreValue(*score) : Value{};
}

Value membersByRank(Store& store, Arguments words) {
    const bool hasScores = words.size() > 4;
    if (hasScores && (words.size() > 5 || lowered(words[4]) != "withscores")) {
        throw CommandError::lacking("options of ZRANGE other than WITHSCORES");
    }
    const std::int64_t start = requireWhole(words[2]);
    const std::int64_t stop = requireWhole(words[3]);
    const SortedSet::Ranking& ranking = store.read<SortedSet>(words[1]).ranking();
    const auto [first, end] = Stretch::between(start, stop, ranking.size());
    Value members{hasScores ? Value::Kind::Pairs : Value::Kind::List};
    std::for_each_n(std::next(ranking.begin(), first), end - first, [&](const auto& entry) {
        members.items.push_back(Value::ofText(entry.second));
        if (hasScores) {
            members.items.push_back(scoreValue(entry.first));
        }
    });
    return members;
}

} // namespace

std::span<const DataCommand> sortedSetCommands() {
    using enum DataCommand::Effect;
    static constexpr auto commands = std::to_array<DataCommand>({
        {"zadd", -4, Grows, addMembers},
        {"zrem", -3, Shrinks, removeMembers},
        {"zremrangebyscore", 4, Shrinks, removeBetween},
        {"zcount", 4, Reads, countBetween},
        {"zcard", 2, Reads, memberCount},
        {"zscore", 3, Reads, memberScore},
        {"zrange", -4, Reads, membersByRank},
    });
    return commands;
}

} // namespace ql::redis::stand_in
