#include "core/files/action_keys.h"
#include "core/files/scenario_file.h"
#include "core/files/scenario_table.h"
#include "core/files/strings.h"
#include "core/files/text_file.h"

#include <QLocale>
#include <QStringList>
#include <QTime>
#include <toml++/toml.h>

#include <functional>
#include <sstream>

namespace ql {

namespace {

QString tomlNumber(double value) {
    return QString::number(value, 'f', QLocale::FloatingPointShortest);
}

QString tomlString(std::string_view text) {
    std::ostringstream out;
    out << toml::toml_formatter(toml::value<std::string>(text), toml::format_flags::allow_unicode_strings);
    return QString::fromStdString(out.str());
}

QString tomlValue(double value, const Domain& domain) {
    switch (domain.kind) {
    case ValueKind::Switch:
        return value != 0 ? QStringLiteral("true") : QStringLiteral("false");
    case ValueKind::Choice:
        return tomlString(domain.choices[static_cast<std::size_t>(value)]);
    case ValueKind::ClockTime: {
        const QTime time = QTime(0, 0).addSecs(static_cast<int>(value));
        return time.toString(time.second() == 0 ? u"\"HH:mm\"" : u"\"HH:mm:ss\"");
    }
    default:
        return tomlNumber(value);
    }
}

QString tomlList(const auto& items, auto toNumber) {
    QStringList texts;
    for (const auto& item : items) {
        texts << tomlNumber(std::invoke(toNumber, item));
    }
    return u'[' + texts.join(u", ") + u']';
}

QString entry(std::string_view key, const QString& value) {
    return toQString(key) + " = " + value + u'\n';
}

QString formatTranslations(const std::string& key, const Translations& texts) {
    QString out;
    for (const auto& [language, text] : texts) {
        out += entry(language.empty() ? key : std::string(key).append(".").append(language), tomlString(text));
    }
    return out;
}

/// Empty if the setting is left out.
QString formatSetting(const Setting& setting, const Scenario& scenario) {
    if (setting.key == orderRateKey && !scenario.orders.schedule.empty()) {
        return tomlList(scenario.orders.schedule, [](Rate rate) { return rate.perMinute(); });
    }
    const std::optional<double> value = setting.get(scenario);
    return value ? tomlValue(*value, setting.domain) : QString();
}

QString formatSettings(const Scenario& scenario) {
    QString out;
    std::string_view section;
    for (const Setting& setting : settings()) {
        const QString value = formatSetting(setting, scenario);
        if (value == formatSetting(setting, {})) {
            continue;
        }
        if (setting.section() != section) {
            section = setting.section();
            out += "\n[" + toQString(section) + "]\n";
        }
        out += entry(setting.name(), value);
    }
    return out;
}

QString formatCommand(const Command& command) {
    const ActionKey& key = actionKeyOf(command.kind);
    const auto value = static_cast<double>(command.value);
    if (!key.namesLetters()) {
        return entry(key.name, tomlValue(value / key.scale(), key.domain));
    }
    const QString letters =
        command.letters.empty() ? tomlString("all") : tomlList(command.letters, [](OrderId id) { return id; });
    return entry(key.name, letters) + (command.value != 0 ? entry("number", tomlNumber(value)) : QString());
}

QString formatOutage(const Outage& outage) {
    return entry("at_s", tomlNumber(toSeconds(outage.at))) + entry("for_s", tomlNumber(toSeconds(outage.length)));
}

QString formatAction(const Action& action) {
    return entry("at_s", tomlNumber(toSeconds(action.at))) + formatCommand(action.command);
}

QString inlineTables(const auto& items, auto format) {
    QStringList tables;
    for (const auto& item : items) {
        tables << "{ " + format(item).trimmed().replace(u'\n', ", ") + " }";
    }
    return tables.isEmpty() ? QString() : u'[' + tables.join(u", ") + u']';
}

} // namespace

std::vector<Problem::Change> changesBetween(const Scenario& from, const Scenario& to) {
    std::vector<Problem::Change> changes;
    const auto compare = [&changes](std::string_view key, const QString& before, const QString& after) {
        if (before != after) {
            changes.push_back({std::string(key), after.toStdString()});
        }
    };
    for (const Setting& setting : settings()) {
        compare(setting.key, formatSetting(setting, from), formatSetting(setting, to));
    }
    compare("outage", inlineTables(from.outages, formatOutage), inlineTables(to.outages, formatOutage));
    compare("action", inlineTables(from.actions, formatAction), inlineTables(to.actions, formatAction));
    return changes;
}

QString formatScenario(const Scenario& scenario) {
    QString out = entry("format", tomlNumber(scenarioFormat)) + formatTranslations("title", scenario.title) +
                  formatTranslations("description", scenario.description) + formatSettings(scenario);
    for (const Outage& outage : scenario.outages) {
        out += "\n[[outage]]\n" + formatOutage(outage);
    }
    for (const Action& action : scenario.actions) {
        out += "\n[[action]]\n" + formatAction(action);
    }
    return out;
}

void writeScenario(const QString& path, const Scenario& scenario) {
    const QByteArray contents = formatScenario(scenario).toUtf8();
    if (contents.size() > limits::fileBytes) {
        throw InputError({Problem::Kind::TooLarge, {}, std::to_string(limits::fileBytes >> 20)});
    }
    writeFile(path, contents);
}

} // namespace ql
