#include "core/files/toml_reading.h"

#include "core/files/spelling.h"

#include <QLocale>
#include <QRegularExpression>
#include <QTime>

#include <algorithm>
#include <sstream>

namespace ql::reading {

namespace {

constexpr qsizetype longestQuote = 60;

std::string excerpt(const QString& text) {
    const QString line = text.simplified();
    return (line.size() > longestQuote ? line.left(longestQuote) + u'…' : line).toStdString();
}

std::string asWritten(const toml::node& node) {
    if (const auto* number = node.as_floating_point()) {
        return QString::number(number->get(), 'g', QLocale::FloatingPointShortest).toStdString();
    }
    if (const auto* string = node.as_string()) {
        return '"' + excerpt(QString::fromStdString(string->get())) + '"';
    }
    std::ostringstream out;
    out << toml::toml_formatter(node);
    return excerpt(QString::fromStdString(out.str()));
}

/// The parser's own words are English and technical, so the usual slips get a name of their own.
Problem::Kind slipIn(const QString& line, std::string_view description) {
    const QString code = line.section(u'#', 0, 0);
    const auto has = [&code](const QString& pattern) { return code.contains(QRegularExpression(pattern)); };
    if (description.find("cannot redefine") != std::string_view::npos) {
        return Problem::Kind::RepeatedKey;
    }
    if (has(QStringLiteral(u"[“”„‘’‚«»]"))) {
        return Problem::Kind::CurlyQuotes;
    }
    if (has(QStringLiteral(R"(^(?:[^"]|"[^"]*")*?[\x{A0}\x{2000}-\x{200B}\x{202F}\x{3000}\x{FF01}-\x{FF5E}])"))) {
        return Problem::Kind::OddCharacter;
    }
    if (has(QStringLiteral(R"(=\s*[-+]?\d+,\d+\s*$)"))) {
        return Problem::Kind::DecimalComma;
    }
    if (has(QStringLiteral(R"(=\s*(?!(?i:true|false)\b)([A-Za-z_]+|\d+:\d+)\s*$)"))) {
        return Problem::Kind::MissingQuotes;
    }
    return Problem::Kind::Syntax;
}

std::optional<double> clockTime(const toml::node& node) {
    if (const auto* time = node.as_time()) {
        return time->get().hour * 3600 + time->get().minute * 60 + time->get().second + time->get().nanosecond / 1e9;
    }
    const QString text = QString::fromStdString(node.value_or(std::string{}));
    const QTime time = QTime::fromString(text, text.count(u':') == 1 ? u"H:mm" : u"H:mm:ss");
    return time.isValid() ? std::optional(time.msecsSinceStartOfDay() / 1000.0) : std::nullopt;
}

std::optional<double> asNumber(const toml::node& node, const Domain& domain) {
    switch (domain.kind) {
    case ValueKind::Switch:
        return node.is_boolean() ? std::optional(node.value_or(false) ? 1.0 : 0.0) : std::nullopt;
    case ValueKind::Choice: // An unknown word gets the first index past the domain.
        return static_cast<double>(std::ranges::find(domain.choices, node.value_or(std::string_view{})) -
                                   domain.choices.begin());
    case ValueKind::ClockTime:
        return clockTime(node);
    default:
        if (const auto* whole = node.as_integer()) {
            return static_cast<double>(whole->get());
        }
        return node.value_exact<double>();
    }
}

/// toml++ follows dotted keys by recursion, so thousands of dots would overflow the stack.
void requireShallowKeys(const QStringList& lines) {
    static const QRegularExpression deepKey(
        QStringLiteral(R"(^[^#]*?(?:\.\s*+(?:[\w-]++|"[^"]*+"|'[^']*+')\s*+){32})"));
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (lines[index].count(u'.') >= 32 && lines[index].contains(deepKey)) {
            throw InputError(
                {.kind = Problem::Kind::Syntax, .found = excerpt(lines[index]), .line = static_cast<int>(index + 1)});
        }
    }
}

} // namespace

toml::table parse(const QString& text) {
    const QStringList lines = text.split(u'\n');
    requireShallowKeys(lines);
    try {
        return toml::parse(text.toStdString());
    } catch (const toml::parse_error& error) {
        const auto number = static_cast<int>(error.source().begin.line);
        const QString line = lines.value(number - 1);
        throw InputError({.kind = slipIn(line, error.description()), .found = excerpt(line), .line = number});
    }
}

void refuse(const toml::node& where, Problem problem) {
    problem.line = lineOf(where);
    throw InputError(std::move(problem));
}

void requireKnownKeys(const toml::table& table, std::string_view prefix, std::span<const std::string_view> known) {
    for (const auto& [key, node] : table) {
        if (std::ranges::find(known, key.str()) == known.end()) {
            const std::string nearest = nearestWord(key.str(), known);
            refuse(node, {Problem::Kind::UnknownKey,
                          joined(prefix, excerpt(toQString(key.str()))),
                          {},
                          nearest.empty() ? nearest : joined(prefix, nearest)});
        }
    }
}

void requireFormat(const toml::table& root, int newest) {
    if (const toml::node* format = root.get("format")) {
        if (format->is_integer() && format->value_or(std::int64_t{0}) > newest) {
            refuse(*format, {Problem::Kind::NewerFormat, "format", asWritten(*format)});
        }
        value(*format, "format", {ValueKind::Whole, 1, static_cast<double>(newest)});
    }
}

double value(const toml::node& node, std::string_view key, const Domain& domain) {
    const std::optional<double> number = asNumber(node, domain);
    if (!number || !domain.containsExactly(*number)) {
        refuse(node, {Problem::Kind::BadValue, std::string(key), asWritten(node),
                      node.is_string() ? nearestWord(node.value_or(std::string_view{}), domain.choices) : "", domain});
    }
    return *number;
}

double roundedValue(const toml::node& node, std::string_view key, const Domain& domain, Notices& notices) {
    const std::optional<double> number = asNumber(node, domain);
    if (!number || !domain.contains(*number) || domain.containsExactly(*number)) {
        return value(node, key, domain);
    }
    const double used = domain.rounded(*number);
    const QString usedText = node.is_time() ? QTime(0, 0).addSecs(static_cast<int>(used)).toString()
                                            : QString::number(used, 'f', QLocale::FloatingPointShortest);
    notices.push_back(
        {Problem::Kind::Rounded, std::string(key), asWritten(node), usedText.toStdString(), domain, lineOf(node)});
    return used;
}

double valueOr(const toml::table& table, std::string_view prefix, std::string_view name, const Domain& domain,
               double usual) {
    const toml::node* node = table.get(name);
    return node != nullptr ? value(*node, joined(prefix, name), domain) : usual;
}

std::size_t choice(const toml::node& node, std::string_view key, std::span<const std::string_view> choices) {
    return static_cast<std::size_t>(value(node, key, oneOf(choices)));
}

std::vector<const toml::node*> items(const toml::node* node, std::string_view key) {
    constexpr std::size_t mostItems = 50;
    if (node == nullptr || !node->is_array()) {
        return {node != nullptr ? 1U : 0U, node};
    }
    if (node->as_array()->empty() || node->as_array()->size() > mostItems) {
        refuse(*node, {Problem::Kind::NotAList, std::string(key), std::to_string(mostItems)});
    }
    std::vector<const toml::node*> found;
    for (const toml::node& item : *node->as_array()) {
        found.push_back(&item);
    }
    return found;
}

QStringList names(const toml::node* node, std::string_view key) {
    QStringList found;
    for (const toml::node* item : items(node, key)) {
        found << toQString(text(*item, key));
        if (found.count(found.back()) > 1) {
            refuse(*item, {Problem::Kind::RepeatedKey, std::string(key), text(*item, key)});
        }
    }
    return found;
}

std::string text(const toml::node& node, std::string_view key) {
    if (!node.is_string()) {
        refuse(node, {Problem::Kind::NotText, std::string(key), asWritten(node)});
    }
    return node.value_or(std::string{});
}

const toml::table& table(const toml::node& node, std::string_view key) {
    if (!node.is_table()) {
        refuse(node, {Problem::Kind::NotATable, std::string(key)});
    }
    return *node.as_table();
}

const toml::node& required(const toml::table& table, std::string_view prefix, std::string_view name) {
    const toml::node* node = table.get(name);
    if (node == nullptr) {
        refuse(table, {Problem::Kind::MissingKey, joined(prefix, name)});
    }
    return *node;
}

std::vector<const toml::table*> tables(const toml::table& parent, std::string_view key) {
    std::vector<const toml::table*> found;
    if (const toml::node* node = parent.get(key)) {
        const toml::array* list = node->as_array();
        if (list == nullptr || !(list->empty() || list->is_array_of_tables())) {
            refuse(*node, {Problem::Kind::NotATableList, std::string(key)});
        }
        for (const toml::node& item : *list) {
            found.push_back(item.as_table());
        }
    }
    return found;
}

std::string nearestName(const QString& typed, const QStringList& names) {
    std::vector<std::string> words;
    std::ranges::transform(names, std::back_inserter(words), &QString::toStdString);
    return nearestWord(typed.toStdString(), std::vector<std::string_view>(words.begin(), words.end()));
}

std::string joined(std::string_view prefix, std::string_view name) {
    return (prefix.empty() ? std::string{} : std::string(prefix) + '.').append(name);
}

int lineOf(const toml::node& node) {
    return static_cast<int>(node.source().begin.line);
}

} // namespace ql::reading
