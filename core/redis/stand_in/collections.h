#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>

namespace ql::redis::stand_in {

// What a key can hold. Each knows about how many bytes it takes, and takes none while it is empty.

class List {
public:
    enum class End : std::uint8_t { Left, Right };

    void push(End end, std::string text);
    std::string pop(End end);
    void insert(std::ptrdiff_t place, std::string text);
    void replace(std::size_t place, std::string text);
    /// Up to `most` that equal `text`, from this end on. Returns how many.
    std::size_t remove(const std::string& text, End end, std::size_t most);

    [[nodiscard]] const std::deque<std::string>& items() const { return items_; }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    std::deque<std::string> items_;
    std::size_t bytes_ = 0;
};

/// In the order of their coming, as a small hash of Redis is.
class Hash {
public:
    /// By a serial number, which is also the cursor of a scan.
    using Entries = std::map<std::size_t, std::pair<std::string, std::string>>;

    /// Whether the field is new.
    bool set(const std::string& field, std::string text);
    bool remove(const std::string& field);

    /// Null if there is none.
    [[nodiscard]] const std::string* find(const std::string& field) const;
    [[nodiscard]] const Entries& entries() const { return entries_; }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    Entries entries_;
    std::unordered_map<std::string, std::size_t> serials_;
    std::size_t lastSerial_ = 0;
    std::size_t bytes_ = 0;
};

class SortedSet {
public:
    using Ranking = std::set<std::pair<double, std::string>>;

    /// Whether the member is new.
    bool set(const std::string& member, double score);
    bool remove(const std::string& member);

    [[nodiscard]] std::optional<double> scoreOf(const std::string& member) const;
    [[nodiscard]] const Ranking& ranking() const { return ranking_; }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    Ranking ranking_;
    std::unordered_map<std::string, double> scores_;
    std::size_t bytes_ = 0;
};

} // namespace ql::redis::stand_in
