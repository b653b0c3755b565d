#include "core/redis/console_command.h"

#include "core/files/spelling.h"
#include "core/files/strings.h"
#include "core/redis/queue.h"

#include <QRegularExpression>

extern "C" { // sds.h does not say so itself.
#include <hiredis/hiredis.h>
}

#include <algorithm>
#include <array>

namespace ql::redis {

namespace {

enum class Effect : std::uint8_t { Reads, Writes, Takes, Moves, Blocks, Sweeps };

struct OfferedCommand {
    std::string_view name;
    Effect effect = Effect::Reads;
    /// So many of its first arguments are keys. A timeout never is.
    std::size_t keys = 1;
};

constexpr std::size_t everyArgument = longestConsoleLine;

constexpr auto offeredCommands = std::to_array<OfferedCommand>({{"RPUSH", Effect::Writes},
                                                                {"LPUSH", Effect::Writes},
                                                                {"LPOP", Effect::Takes},
                                                                {"RPOP", Effect::Takes},
                                                                {"BLPOP", Effect::Blocks, everyArgument},
                                                                {"BRPOP", Effect::Blocks, everyArgument},
                                                                {"LMOVE", Effect::Moves, 2},
                                                                {"BLMOVE", Effect::Blocks, 2},
                                                                {"RPOPLPUSH", Effect::Moves, 2},
                                                                {"BRPOPLPUSH", Effect::Blocks, 2},
                                                                {"LLEN"},
                                                                {"LRANGE"},
                                                                {"LINDEX"},
                                                                {"LPOS"},
                                                                {"LREM", Effect::Writes},
                                                                {"LTRIM", Effect::Sweeps},
                                                                {"DEL", Effect::Sweeps, everyArgument},
                                                                {"FLUSHALL", Effect::Sweeps, 0},
                                                                {"FLUSHDB", Effect::Sweeps, 0},
                                                                {"KEYS", Effect::Sweeps, 0},
                                                                {"EXISTS", Effect::Reads, everyArgument},
                                                                {"TYPE"},
                                                                {"HGETALL"},
                                                                {"ZRANGE"},
                                                                {"PING", Effect::Reads, 0},
                                                                {"TIME", Effect::Reads, 0},
                                                                {"INFO", Effect::Reads, 0}});

using Objection = ConsoleRefusal::Kind;

/// The ASCII character that an input method or a word processor has replaced with this one, or else the same.
QChar plainFormOf(QChar letter) {
    static constexpr QStringView fancy = u"“”„‘’‚。–−\u200B\uFEFF";
    static constexpr QStringView plain = u"\"\"\"'''.--  ";
    if (const qsizetype index = fancy.indexOf(letter); index >= 0) {
        return plain[index];
    }
    const QString folded = QString(letter).normalized(QString::NormalizationForm_KC);
    return folded.size() == 1 && folded[0].unicode() < 0x80 ? folded[0] : letter;
}

/// What stands in plain quotes is the user's text, and stays.
QString withoutLookAlikes(const QString& line) {
    QString plain = line;
    QChar quote;
    bool isQuotePlain = false;
    for (qsizetype index = 0; index < line.size(); ++index) {
        const QChar letter = plainFormOf(line[index]);
        if (quote.isNull()) {
            plain[index] = letter;
            quote = letter == u'"' || letter == u'\'' ? letter : QChar();
            isQuotePlain = letter == line[index];
        } else if (line[index] == u'\\') {
            ++index;
        } else if ((isQuotePlain ? line[index] : letter) == quote) {
            plain[index] = std::exchange(quote, {});
        }
    }
    return plain;
}

std::optional<Words> splitArguments(const QString& line) {
    int count = 0;
    sds* parts = line.contains(QChar::Null) ? nullptr : sdssplitargs(line.toUtf8().constData(), &count);
    if (parts == nullptr) {
        return std::nullopt;
    }
    Words words;
    for (sds part : std::span(parts, static_cast<std::size_t>(count))) {
        words.emplace_back(part, sdslen(part));
    }
    sdsfreesplitres(parts, count);
    return words;
}

ConsoleRefusal notOffered(const QString& name, const QString& arguments) {
    std::vector<std::string_view> names;
    for (const OfferedCommand& offered : offeredCommands) {
        if (offered.effect != Effect::Sweeps) { // GET is no slip for DEL.
            names.push_back(offered.name);
        }
    }
    const QString nearest = toQString(nearestWord(name.toUpper().toStdString(), names));
    return {Objection::NotOffered, name, nearest, nearest.isEmpty() ? QString() : nearest + arguments};
}

std::variant<ConsoleCommand, ConsoleRefusal> vet(const OfferedCommand& offered, Words words, const Address& address,
                                                 Tenancy tenancy) {
    const bool takesMany = offered.effect == Effect::Takes && words.size() > 2;
    if (tenancy == Tenancy::Shared && (offered.effect == Effect::Sweeps || takesMany)) {
        return ConsoleRefusal{Objection::OnlyPrivate,
                              toQString(offered.name) + (takesMany ? " … " + toQString(excerptOf(words[2], 20)) : "")};
    }
    ConsoleCommand command{.words = std::move(words), .mayBlock = offered.effect == Effect::Blocks};
    const std::size_t arguments = command.words.size() - (command.mayBlock && command.words.size() > 1 ? 2 : 1);
    const bool takes = command.mayBlock || offered.effect == Effect::Takes || offered.effect == Effect::Moves;
    const std::string prefix = address.key("");
    for (std::size_t index = 1; index <= std::min(offered.keys, arguments); ++index) {
        const std::string& key = command.words[index];
        const bool isOurs = key.starts_with(prefix);
        const std::string name = isOurs ? key.substr(prefix.size()) : "";
        if (!isOurs && tenancy == Tenancy::Shared) {
            return ConsoleRefusal{Objection::ForeignKey, toQString(excerptOf(key, 60)), toQString(prefix)};
        }
        const bool isReserved = name != "orders" && std::ranges::count(keyNames, name) > 0;
        if (isReserved && offered.effect != Effect::Reads) {
            return ConsoleRefusal{Objection::ReservedKey, toQString(key)};
        }
        const bool isSource = takes && (index == 1 || offered.keys == everyArgument);
        command.takesOrders = command.takesOrders || (isSource && name == "orders");
        command.missesTheQueue = command.missesTheQueue || name == "order" || (!isOurs && key.ends_with("orders"));
    }
    return command;
}

} // namespace

ConsoleLine readConsoleLine(const QString& line, const Address& address, Tenancy tenancy) {
    if (line.size() > longestConsoleLine) {
        return {"…", ConsoleRefusal{Objection::TooLong}};
    }
    const QString typed = line.trimmed();
    const QString plain = withoutLookAlikes(typed);
    static const QRegularExpression head(R"(^\s*["']?([\p{L}-]{0,24})["']?)");
    const QRegularExpressionMatch match = head.match(plain);
    const QString name = match.captured(1);
    const QString rest = plain.mid(match.capturedEnd());
    // NOLINTNEXTLINE(readability-qualified-auto): an array's iterator is no pointer with every compiler
    const auto offered = std::ranges::find(offeredCommands, name.toUpper().toStdString(), &OfferedCommand::name);
    if (offered == offeredCommands.end() || !(rest.isEmpty() || rest[0].isSpace())) {
        const QString shortened = rest.isEmpty() || rest[0].isSpace() ? name : name + u'…';
        return {rest.isEmpty() ? name : name + " …", notOffered(shortened, rest)};
    }
    if (const auto [fancy, wanted] = std::ranges::mismatch(typed, plain); fancy != typed.end()) {
        return {typed, ConsoleRefusal{Objection::LookAlike, *fancy, *wanted, plain}};
    }
    std::optional<Words> words = splitArguments(typed);
    if (!words) {
        return {typed, ConsoleRefusal{Objection::BadQuotes}};
    }
    // Quotes can make more of the first word than was looked up, as in "LLEN key".
    if (QByteArray::fromStdString(words->front()).toUpper().toStdString() != offered->name) {
        return {typed, ConsoleRefusal{Objection::NotOffered, u'"' + toQString(excerptOf(words->front(), 60)) + u'"'}};
    }
    static const QRegularExpression withComma(R"(^\d*,\d+$)");
    if (const QString timeout = toQString(words->back());
        offered->effect == Effect::Blocks && withComma.match(timeout).hasMatch()) {
        return {typed, ConsoleRefusal{Objection::DecimalComma, timeout, QString(timeout).replace(u',', u'.'),
                                      QString(typed).replace(typed.lastIndexOf(u','), 1, u'.')}};
    }
    return {typed, vet(*offered, std::move(*words), address, tenancy)};
}

QStringList consoleCommandNames(Tenancy tenancy) {
    QStringList names;
    for (const OfferedCommand& offered : offeredCommands) {
        if (tenancy == Tenancy::Private || offered.effect != Effect::Sweeps) {
            names << toQString(offered.name);
        }
    }
    return names;
}

} // namespace ql::redis
