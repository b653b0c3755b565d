#include "core/course/exercises/played_table.h"

namespace ql {

namespace {

struct ListCommand {
    enum class Verb : std::uint8_t { Push, Pop, BlockingPop, Length };

    Verb verb = Verb::Push;
    OrderNumber number = 0;

    [[nodiscard]] bool pops() const { return verb == Verb::Pop || verb == Verb::BlockingPop; }
    [[nodiscard]] QString code() const {
        const QStringList verbs{"RPUSH " + QString::number(number), "LPOP", "BLPOP 0", "LLEN"};
        return verbs[static_cast<int>(verb)];
    }
};

/// The server after a command. A client has the number of its row, and so has the id of an order that it pushes.
struct ListMoment {
    RowNews news;
    QList<Order> list;
    QList<WorkerId> blocked;
    /// The order that the command is about.
    Order order;

    void apply(const ListCommand& command, WorkerId client) {
        using Kind = RowNews::Kind;
        using Verb = ListCommand::Verb;
        order = {};
        if (command.verb == Verb::Push) {
            order = {.number = command.number, .id = client};
            if (blocked.isEmpty()) {
                list << order;
                news = {Kind::Pushed, client, 0, order.number};
            } else {
                news = {Kind::HandedOver, client, blocked.takeFirst(), order.number};
            }
        } else if (command.verb == Verb::Length) {
            news = {Kind::Counted, client};
        } else if (!list.isEmpty()) {
            order = list.takeFirst();
            news = {command.verb == Verb::Pop ? Kind::Popped : Kind::PoppedWithoutBlocking, client, 0, order.number};
        } else if (command.verb == Verb::Pop) {
            news = {Kind::FoundNothing, client};
        } else {
            blocked << client;
            news = {Kind::Blocks, client};
        }
    }

    /// The client that has just got the order, or 0.
    [[nodiscard]] WorkerId receiver() const {
        if (order.id == 0 || news.kind == RowNews::Kind::Pushed) {
            return 0;
        }
        return news.kind == RowNews::Kind::HandedOver ? news.other : news.actor;
    }
};

/// The first is before any command.
std::vector<ListMoment> listMomentsOf(const std::vector<ListCommand>& commands) {
    std::vector<ListMoment> moments(1);
    for (const ListCommand& command : commands) {
        ListMoment next = moments.back();
        next.apply(command, static_cast<WorkerId>(moments.size()));
        moments.push_back(std::move(next));
    }
    return moments;
}

QString listLiteral(const QList<Order>& list) {
    QStringList numbers;
    for (const Order& order : list) {
        numbers << QString::number(order.number);
    }
    return literalMark + ('[' + numbers.join(u", ") + ']');
}

/// Each list that comes about, and what the wrong end or an overlooked client would make of it.
QStringList listOptions(const std::vector<ListMoment>& moments) {
    QStringList options{listLiteral({})};
    for (std::size_t row = 1; row < moments.size(); ++row) {
        const QList<Order>& before = moments[row - 1].list;
        const ListMoment& after = moments[row];
        options << listLiteral(after.list);
        if (after.list.size() < before.size()) {
            options << listLiteral(before.first(before.size() - 1));
        } else if (after.order.id != 0) {
            options << listLiteral(before + QList{after.order}) << listLiteral(QList{after.order} + before);
        }
    }
    options.removeDuplicates();
    std::ranges::stable_sort(options, {}, [](const QString& option) { return std::pair(option.size(), option); });
    return options;
}

/// A Redis list and its blocked clients after each command.
class ListTable final : public PlayedTable {
public:
    explicit ListTable(const ExerciseKeys& keys) : PlayedTable(keys) {
        keys.allow({"commands", "vary"});
        for (const toml::node* item : keys.rows("commands")) {
            commands_.push_back(commandIn(*item));
        }
    }

    [[nodiscard]] Question ask(const Attempt& attempt) const override {
        const std::vector<ListCommand> commands = commandsOf(attempt.variant());
        const std::vector<ListMoment> moments = listMomentsOf(commands);
        const QStringList options = listOptions(moments);
        Table table{{"command", "list", "blocked"}, {}, {"pop-blocks", "still-blocked", "other"}};
        for (std::size_t row = 1; row < moments.size(); ++row) {
            const ListMoment& moment = moments[row];
            const Count blocked = moment.blocked.size();
            std::vector<LikelyAnswer> slips;
            if (moment.news.kind == RowNews::Kind::HandedOver) {
                slips.push_back(slip(blocked + 1, "still-blocked"));
            } else if (moment.news.kind == RowNews::Kind::FoundNothing) {
                slips.push_back(slip(blocked + 1, "pop-blocks"));
            }
            table.rows.push_back({{numbered(row, commands[row - 1].code()),
                                   {.kind = Cell::Kind::Choice,
                                    .id = cellId(attempt, row, "list"),
                                    .options = options,
                                    .rightOption = listLiteral(moment.list)},
                                   countCell(cellId(attempt, row, "blocked"), blocked, slips)}});
        }
        return table;
    }

    [[nodiscard]] std::shared_ptr<TablePlay> play(const Attempt& attempt) const override {
        const std::vector<ListCommand> commands = commandsOf(attempt.variant());
        const auto rows = std::make_shared<TablePlay>(false);
        Journal journal;
        for (const ListMoment& moment : listMomentsOf(commands)) {
            if (moment.order.id != 0 && moment.order.id == moment.news.actor) { // So that its card flies in.
                journal.record({.kind = EventKind::Arrive, .order = moment.order});
                journal.closeInstant();
            }
            rows->add(moment.news, pictureOf(moment, commands, journal));
        }
        return rows;
    }

private:
    /// A number is pushed, and a word is one of the other commands.
    static ListCommand commandIn(const toml::node& item) {
        static constexpr auto words = std::to_array<std::string_view>({"LPOP", "BLPOP", "LLEN"});
        const std::string key = ExerciseKeys::path("commands");
        if (item.is_number()) {
            return {ListCommand::Verb::Push, std::llround(reading::value(item, key, {ValueKind::Whole, 1, 1e9}))};
        }
        return {static_cast<ListCommand::Verb>(1 + reading::choice(item, key, words))};
    }

    /// What happens at all, and how long the list gets.
    static auto difficultyOf(const std::vector<ListCommand>& commands) {
        const std::vector<ListMoment> moments = listMomentsOf(commands);
        const auto lengthOf = [](const ListMoment& moment) { return moment.list.size(); };
        return std::pair(kindsIn(moments), lengthOf(std::ranges::max(moments, {}, lengthOf)));
    }

    /// The same commands in another order, with other orders.
    [[nodiscard]] std::vector<ListCommand> commandsOf(Variant variant) const {
        if (variant == 0) {
            return commands_;
        }
        VariantRandom random(variant);
        const auto difficulty = difficultyOf(commands_);
        std::vector<ListCommand> chosen = commands_;
        for (int tried = 0; tried < mostProposals; ++tried) {
            std::vector<ListCommand> proposal = commands_;
            random.shuffle(proposal);
            if (!std::ranges::equal(proposal, commands_, {}, &ListCommand::verb, &ListCommand::verb) &&
                difficultyOf(proposal) == difficulty) {
                chosen = std::move(proposal);
                break;
            }
        }
        OrderNumber number = originalNumber(0) + random.between(1, 90);
        for (ListCommand& command : chosen) {
            command.number = command.verb == ListCommand::Verb::Push ? ++number : 0;
        }
        return chosen;
    }

    /// A client that pops is a taxi, until its row is over and it is not blocked.
    static Snapshot pictureOf(const ListMoment& moment, const std::vector<ListCommand>& commands,
                              const Journal& journal) {
        Snapshot picture = emptyStage(journal);
        picture.waiting = moment.list.size();
        picture.gates = {{picture.waiting, {moment.list.begin(), moment.list.end()}}};
        const auto clients = static_cast<WorkerId>(commands.size());
        for (WorkerId client = 1; client <= clients; ++client) {
            if (client == moment.receiver()) {
                sendOff(picture, client).order = moment.order;
            } else if (moment.blocked.contains(client)) {
                lineUp(picture, client, Waiting::Blocked);
            } else if (client >= moment.news.actor && commands[client - 1U].pops()) {
                lineUp(picture, client, Waiting::Outside);
            }
        }
        return picture;
    }

    std::vector<ListCommand> commands_;
};

} // namespace

ExercisePointer readList(const ExerciseKeys& keys) {
    return std::make_shared<ListTable>(keys);
}

} // namespace ql
