#include "core/course/table.h"

namespace ql {

namespace {

QString listLiteral(const QStringList& numbers) {
    return literalMark + ('[' + numbers.join(u", ") + ']');
}

Cell countCell(const QString& id, Count key, std::vector<Guess> guesses) {
    return {.kind = Cell::Kind::Number,
            .id = id,
            .value = static_cast<double>(key),
            .guesses = [all = std::move(guesses)](const Cell::Lookup&, double) { return all; }};
}

Guess countSlip(Count value, const char* name) {
    return {static_cast<double>(value), {Verdict::Wrong, name}};
}

} // namespace

Table makeTable(const ListTable& list) {
    using Verb = ListTable::Command::Verb;
    const QStringList verbs{"RPUSH", "LPOP", "BLPOP 0", "LLEN"};
    Table table{{"command", "list", "blocked"}, {}, {"pop-blocks", "still-blocked", "other"}};
    QStringList numbers;
    Count blocked = 0;
    QStringList options{listLiteral({})};
    for (const auto& [verb, number] : list.commands) {
        std::vector<Guess> slips;
        if (verb == Verb::Push) {
            options << listLiteral(numbers + QStringList{QString::number(number)})
                    << listLiteral(QStringList{QString::number(number)} + numbers);
            if (blocked > 0) { // It goes straight to the client that has waited longest.
                slips.push_back(countSlip(blocked--, "still-blocked"));
            } else {
                numbers << QString::number(number);
            }
        } else if (verb != Verb::Length && !numbers.isEmpty()) {
            options << listLiteral(numbers.first(numbers.size() - 1));
            numbers.removeFirst();
        } else if (verb == Verb::BlockingPop) {
            ++blocked;
        } else if (verb == Verb::Pop) {
            slips.push_back(countSlip(blocked + 1, "pop-blocks"));
        }
        options << listLiteral(numbers);
        const QString row = QString::number(table.rows.size() + 1);
        const QString command =
            verbs[static_cast<int>(verb)] + (verb == Verb::Push ? u' ' + QString::number(number) : QString());
        table.rows.push_back({{{Cell::Kind::Text, literalMark + row + ") " + command},
                               {.kind = Cell::Kind::Choice, .id = row + ".list", .rightOption = listLiteral(numbers)},
                               countCell(row + ".blocked", blocked, slips)}});
    }
    options.removeDuplicates();
    std::ranges::stable_sort(options, {}, [](const QString& option) { return std::pair(option.size(), option); });
    for (Row& row : table.rows) {
        row.cells[1].options = options;
    }
    return table;
}

Table makeTable(const PermitTable& semaphore) {
    Table table{{"call", "free", "waiting"}, {}, {"below-zero", "passed-on", "other"}};
    Count balance = semaphore.permits; // Below 0, it counts the threads that wait.
    for (const PermitTable::Call call : semaphore.calls) {
        const bool acquires = call == PermitTable::Call::Acquire;
        const bool passesOn = !acquires && balance < 0;
        balance = std::min(semaphore.permits, balance + (acquires ? -1 : 1));
        const Count waiting = std::max<Count>(0, -balance);
        const QString row = QString::number(table.rows.size() + 1);
        table.rows.push_back(
            {{{Cell::Kind::Text, literalMark + row + (acquires ? ") acquire" : ") release")},
              countCell(row + ".free", std::max<Count>(0, balance),
                        {countSlip(balance, "below-zero"), countSlip(1, passesOn ? "passed-on" : "other")}),
              countCell(row + ".waiting", waiting, {countSlip(waiting + 1, passesOn ? "passed-on" : "other")})}});
    }
    return table;
}

} // namespace ql
