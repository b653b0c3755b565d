#include "core/authoring/structure_edit.h"

#include <map>
#include <ranges>

namespace ql {

namespace {

using TableHeaders = std::map<qsizetype, const toml::node*>;

// NOLINTNEXTLINE(misc-no-recursion): the reader limits how deep tables nest.
void noteHeaders(const toml::node& node, const toml::node* owner, const QStringList& lines, TableHeaders& headers) {
    if (const toml::array* list = node.as_array()) {
        for (const toml::node& item : *list) {
            noteHeaders(item, owner, lines, headers);
        }
    } else if (const toml::table* table = node.as_table(); table != nullptr && !table->is_inline()) {
        if (const qsizetype line = reading::lineOf(node) - 1; lines.value(line).trimmed().startsWith(u'[')) {
            headers[line] = owner;
        }
        for (const auto& [key, inner] : *table) {
            noteHeaders(inner, owner, lines, headers);
        }
    }
}

QStringList endingInABlankLine(QStringList lines) {
    return lines.isEmpty() || lines.back().trimmed().isEmpty() ? lines : lines << QString();
}

} // namespace

void StructureEdit::append(const QString& tables) {
    lines_ = endingInABlankLine(lines_) + tables.split(u'\n');
    try {
        root_ = reading::parse(text());
    } catch (const InputError&) { // The steps or the scenarios are in an inline table, which nothing can join.
        throw InputError({Problem::Kind::NotEditable});
    }
}

void StructureEdit::set(qsizetype step, const QString& key, const QString& value) {
    const bool isOfExercise = key.contains(u'.');
    const QString name = key.section(u'.', -1);
    toml::table& stepTable = *steps()[static_cast<std::size_t>(step)].as_table();
    toml::table* table = isOfExercise ? stepTable["exercise"].as_table() : &stepTable;
    if (table == nullptr) {
        throw InputError({Problem::Kind::NotEditable});
    }
    const bool isThere = table->contains(name.toStdString());
    if (!isThere && value.isEmpty()) {
        return;
    }
    // A new key goes after one that every such table has, and is written in the same way.
    const char* neighbour = isOfExercise ? "kind" : "scenario";
    const auto entry = table->find(isThere ? name.toStdString() : neighbour);
    QString edited = text();
    const qsizetype lineStart = offsetOf({entry->first.source().begin.line, 1});
    const qsizetype keyStart = offsetOf(entry->first.source().begin);
    const qsizetype valueStart = offsetOf(entry->second.source().begin);
    const qsizetype valueEnd = offsetOf(entry->second.source().end);
    const QString lead = edited.mid(lineStart, keyStart - lineStart);
    const qsizetype lineEnd = (edited + u'\n').indexOf(u'\n', valueEnd);
    if (!isThere) {
        const bool isInline = lead.contains(u'{');
        edited.insert(isInline ? valueEnd : lineEnd, (isInline ? ", " : u'\n' + lead) + name + " = " + value);
    } else if (!value.isEmpty()) {
        edited.replace(valueStart, valueEnd - valueStart, value);
    } else if (!lead.contains(u'{')) {
        edited.remove(lineStart, valueEnd - lineStart + (lineEnd == valueEnd ? 1 : 0));
    } else if (lead.trimmed().endsWith(u',')) {
        const qsizetype comma = edited.lastIndexOf(u',', keyStart);
        edited.remove(comma, valueEnd - comma);
    } else {
        edited.remove(keyStart, edited.indexOf(u',', valueEnd) + 1 - keyStart);
    }
    lines_ = edited.split(u'\n');
    table->erase(name.toStdString());
    if (!value.isEmpty()) {
        table->insert(name.toStdString(), *reading::parse("value = " + value).get("value"));
    }
    verify();
}

void StructureEdit::removeStep(qsizetype step) {
    removeLinesOf(steps().get(static_cast<std::size_t>(step)));
    steps().erase(steps().cbegin() + step);
    verify();
}

void StructureEdit::swapWithNextStep(qsizetype step) {
    const toml::node* first = steps().get(static_cast<std::size_t>(step));
    const toml::node* second = steps().get(static_cast<std::size_t>(step) + 1);
    const std::vector<const toml::node*> all = owners();
    const qsizetype place = std::ranges::find(all, first) - all.begin();
    const QStringList moved = endingInABlankLine(linesOf(second));
    removeLinesOf(second);
    lines_ = lines_.mid(0, place) + moved + lines_.mid(place);
    toml::table copy = *second->as_table();
    steps().erase(steps().cbegin() + step + 1);
    steps().insert(steps().cbegin() + step, std::move(copy));
    verify();
}

void StructureEdit::removeScenario(const QString& name) {
    removeLinesOf(root_["scenario"][name.toStdString()].node());
    toml::table& scenarios = *root_["scenario"].as_table();
    scenarios.erase(name.toStdString());
    verify();
}

QString StructureEdit::textOfScenario(const QString& name) const {
    return linesOf(root_["scenario"][name.toStdString()].node()).join(u'\n');
}

bool StructureEdit::usesScenario(const QString& name) const {
    const auto names = [wanted = name.toStdString()](const toml::node& table, const char* key) {
        return toml::node_view(table)[key].value_or(std::string()) == wanted;
    };
    for (const auto& [key, scenario] : *root_["scenario"].as_table()) {
        if (names(scenario, "base")) {
            return true;
        }
    }
    bool isUsed = false;
    for (const toml::node& step : *root_["step"].as_array()) {
        isUsed = isUsed || names(step, "scenario");
    }
    return isUsed;
}

std::vector<const toml::node*> StructureEdit::owners() const {
    TableHeaders headers;
    for (const auto& [key, node] : root_) {
        noteHeaders(node, nullptr, lines_, headers);
    }
    for (const auto& [name, scenario] : *root_["scenario"].as_table()) {
        noteHeaders(scenario, &scenario, lines_, headers);
    }
    for (const toml::node& step : *root_["step"].as_array()) {
        noteHeaders(step, &step, lines_, headers);
    }
    std::vector<const toml::node*> all(static_cast<std::size_t>(lines_.size()));
    auto end = all.end();
    for (const auto& [line, owner] : std::views::reverse(headers)) {
        qsizetype first = line;
        while (first > 0 && lines_[first - 1].trimmed().startsWith(u'#')) {
            --first;
        }
        std::fill(all.begin() + first, end, owner);
        end = all.begin() + first;
    }
    return all;
}

QStringList StructureEdit::linesOf(const toml::node* owner) const {
    QStringList own;
    qsizetype line = 0;
    for (const toml::node* each : owners()) {
        own << (each == owner ? QStringList{lines_[line]} : QStringList());
        ++line;
    }
    return own;
}

void StructureEdit::removeLinesOf(const toml::node* owner) {
    QStringList kept;
    qsizetype line = 0;
    for (const toml::node* each : owners()) {
        kept << (each != owner ? QStringList{lines_[line]} : QStringList());
        ++line;
    }
    lines_ = kept;
}

qsizetype StructureEdit::offsetOf(const toml::source_position& position) const {
    qsizetype offset = 0;
    for (const QString& line : lines_.mid(0, position.line - 1)) {
        offset += line.size() + 1;
    }
    // The parser counts code points.
    const std::u32string before = lines_.value(position.line - 1).toStdU32String().substr(0, position.column - 1);
    return offset + QString::fromStdU32String(before).size();
}

void StructureEdit::verify() {
    try {
        if (toml::table parsed = reading::parse(text()); parsed == root_) {
            root_ = std::move(parsed);
            return;
        }
    } catch (const InputError&) { // NOLINT(bugprone-empty-catch): the mistake would be ours, not the file's.
    }
    throw InputError({Problem::Kind::NotEditable});
}

} // namespace ql
