#include "core/files/action_keys.h"
#include "core/files/scenario_table.h"
#include "core/files/spelling.h"
#include "core/files/text_file.h"
#include "core/files/toml_reading.h"
#include "core/model/feasibility.h"

#include <algorithm>

namespace ql {

namespace {

constexpr auto sectionNames = std::to_array<std::string_view>({"orders", "workers", "queue", "pool"});

void requireSettingKeys(const toml::table& table, std::string_view section, std::string_view topKey = {}) {
    std::vector<std::string_view> known;
    if (section.empty()) {
        known = {topKey, "title", "description", "outage", "action"};
        known.insert(known.end(), sectionNames.begin(), sectionNames.end());
    }
    for (const Setting& setting : settings()) {
        if (setting.section() == section) {
            known.push_back(setting.name());
        }
    }
    // A key that is spelt right but stands in the wrong table.
    for (const auto& [key, node] : table) {
        const auto elsewhere = std::ranges::find(settings(), key.str(), &Setting::name);
        if (elsewhere != settings().end() && std::ranges::find(known, key.str()) == known.end()) {
            reading::refuse(node, {Problem::Kind::MisplacedKey,
                                   reading::joined(section, key.str()),
                                   {},
                                   std::string(elsewhere->section())});
        }
    }
    reading::requireKnownKeys(table, section, known);
}

void readSchedule(const toml::array& rates, Scenario& scenario, Notices& notices) {
    scenario.orders.schedule.clear();
    scenario.orders.steadyRate = {};
    for (const toml::node& rate : rates) {
        scenario.orders.schedule.push_back(
            Rate::perMinute(reading::roundedValue(rate, orderRateKey, domains::orderRate, notices)));
    }
}

void readSettings(const toml::table& root, Scenario& scenario, Notices& notices) {
    for (const std::string_view section : sectionNames) {
        if (const toml::node* node = root.get(section)) {
            requireSettingKeys(reading::table(*node, section), section);
        }
    }
    for (const Setting& setting : settings()) {
        const toml::node* node = root.at_path(setting.key).node();
        if (node != nullptr && node->is_array() && setting.key == orderRateKey) {
            readSchedule(*node->as_array(), scenario, notices);
        } else if (node != nullptr) {
            setting.set(scenario, reading::roundedValue(*node, setting.key, setting.domain, notices));
        }
    }
}

Translations readTranslations(const toml::table& root, std::string_view key) {
    Translations texts;
    const toml::node* node = root.get(key);
    if (node != nullptr && node->is_table()) {
        reading::requireKnownKeys(*node->as_table(), key, languageCodes);
        for (const auto& [language, text] : *node->as_table()) {
            texts[std::string(language.str())] = reading::text(text, reading::joined(key, language.str()));
        }
    } else if (node != nullptr) {
        texts[""] = reading::text(*node, key);
    }
    return texts;
}

Duration readTime(const toml::table& table, std::string_view prefix, std::string_view name, const Domain& domain,
                  Notices& notices) {
    return fromSeconds(
        reading::roundedValue(reading::required(table, prefix, name), reading::joined(prefix, name), domain, notices));
}

Outage readOutage(const toml::table& table, Notices& notices) {
    static constexpr auto known = std::to_array<std::string_view>({"at_s", "for_s"});
    reading::requireKnownKeys(table, "outage", known);
    return {readTime(table, "outage", "at_s", domains::moment, notices),
            readTime(table, "outage", "for_s", domains::length, notices)};
}

/// One id, a list of them, or "all".
std::vector<OrderId> readLetters(const toml::node& node, const std::string& key, const Domain& domain) {
    static constexpr auto all = std::to_array<std::string_view>({"all"});
    std::vector<OrderId> ids;
    if (node.is_string()) {
        reading::choice(node, key, all);
    } else if (const toml::array* list = node.as_array(); list != nullptr && !list->empty()) {
        for (const toml::node& id : *list) {
            ids.push_back(static_cast<OrderId>(reading::value(id, key, domain)));
        }
    } else {
        ids.push_back(static_cast<OrderId>(reading::value(node, key, domain)));
    }
    std::ranges::sort(ids);
    return ids;
}

void readAction(const toml::table& table, std::vector<Action>& actions, Notices& notices) {
    std::vector<std::string_view> known{"at_s", "number"};
    for (const ActionKey& key : actionKeys()) {
        known.push_back(key.name);
    }
    reading::requireKnownKeys(table, "action", known);
    const Duration at = readTime(table, "action", "at_s", domains::moment, notices);
    const toml::node* number = table.get("number");
    if (number != nullptr && !table.contains("resend")) {
        reading::refuse(*number, {Problem::Kind::MissingKey, "action.resend"});
    }
    if (table.size() == 1) {
        reading::refuse(table, {Problem::Kind::EmptyAction, "action"});
    }

    for (const ActionKey& key : actionKeys()) {
        const toml::node* node = table.get(key.name);
        if (node == nullptr) {
            continue;
        }
        const std::string path = reading::joined("action", key.name);
        Command command{key.kind};
        if (key.namesLetters()) {
            command.letters = readLetters(*node, path, key.domain);
        } else {
            command.value = std::llround(reading::roundedValue(*node, path, key.domain, notices) * key.scale());
        }
        if (key.kind == Command::Kind::Resend && number != nullptr) {
            command.value =
                std::llround(reading::value(*number, "action.number", {ValueKind::Whole, 1, limits::orderNumber}));
        }
        actions.push_back({at, std::move(command), reading::lineOf(*node)});
    }
}

} // namespace

Scenario scenarioFrom(const toml::table& root, Ending ending, Notices& notices, const std::optional<Scenario>& base) {
    reading::requireFormat(root, scenarioFormat);
    Scenario scenario = base.value_or(Scenario{});
    requireSettingKeys(root, {}, base ? "base" : "format");
    readSettings(root, scenario, notices);
    scenario.title = readTranslations(root, "title");
    scenario.description = readTranslations(root, "description");
    for (const toml::table* table : reading::tables(root, "outage")) {
        scenario.outages.push_back(readOutage(*table, notices));
    }
    for (const toml::table* table : reading::tables(root, "action")) {
        readAction(*table, scenario.actions, notices);
    }
    std::ranges::stable_sort(scenario.outages, {}, &Outage::at);
    std::ranges::stable_sort(scenario.actions, {}, &Action::at);

    std::optional<Problem> problem = findConflict(scenario);
    if (!problem && ending == Ending::Required) {
        problem = findEndlessness(scenario);
    }
    if (problem) {
        const toml::node* node = root.at_path(problem->key).node();
        problem->line = node != nullptr ? reading::lineOf(*node) : 0;
        throw InputError(*problem);
    }
    return scenario;
}

Scenario parseScenario(const QString& toml, Ending ending) {
    Notices ignored;
    return scenarioFrom(reading::parse(toml), ending, ignored);
}

Scenario readScenario(const QString& path, Ending ending, Notices* notices) {
    const toml::table root = reading::parse(readTextFile(path));
    if (root.empty()) { // More likely a failed save than a wish for all the defaults.
        throw InputError({Problem::Kind::EmptyFile});
    }
    Notices ignored;
    return scenarioFrom(root, ending, notices != nullptr ? *notices : ignored);
}

} // namespace ql
