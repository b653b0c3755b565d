#include "core/redis/stand_in/arguments.h"

#include "core/redis/stand_in/value.h"

#include <QByteArray>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace ql::redis::stand_in {

std::string lowered(std::string_view word) {
    std::string small(word);
    for (char& letter : small) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return small;
}

std::optional<std::int64_t> wholeIn(std::string_view word) {
    std::int64_t whole = 0;
    std::from_chars(word.data(), word.data() + word.size(), whole);
    return std::to_string(whole) == word ? std::optional(whole) : std::nullopt;
}

std::optional<double> decimalIn(std::string_view word) {
    const QByteArray text = QByteArrayView(word).toByteArray();
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return isNumber && !std::isnan(number) && text.trimmed() == text ? std::optional(number) : std::nullopt;
}

std::string decimalText(double number) {
    const bool isWhole = std::abs(number) < 1e15 && std::trunc(number) == number;
    return isWhole ? std::to_string(std::llround(number)) : QByteArray::number(number, 'g', 17).toStdString();
}

std::int64_t requireWhole(std::string_view word) {
    if (const std::optional<std::int64_t> whole = wholeIn(word)) {
        return *whole;
    }
    throw CommandError{"ERR value is not an integer or out of range"};
}

std::size_t requireCount(std::string_view word, const char* complaint) {
    const std::int64_t count = wholeIn(word).value_or(-1);
    if (count < 0) {
        throw CommandError{complaint};
    }
    return static_cast<std::size_t>(count);
}

Stretch Stretch::between(std::int64_t start, std::int64_t stop, std::size_t size) {
    const auto length = static_cast<std::int64_t>(size);
    const std::int64_t from = std::max<std::int64_t>(start < 0 ? start + length : start, 0);
    const std::int64_t to = std::min(stop < 0 ? stop + length : stop, length - 1);
    return from > to ? Stretch{} : Stretch{from, to + 1};
}

} // namespace ql::redis::stand_in
