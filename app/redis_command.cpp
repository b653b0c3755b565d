#include "app/redis_options.h"
#include "core/os/stop_signal.h"
#include "ui/text/formats.h"
#include "ui/text/text.h"

#include <iostream>

namespace ql::cli {

namespace {

class EndCounter final : public EventSink {
public:
    void record(const Event& event) override {
        if (event.kind == EventKind::Done || event.kind == EventKind::Dead) {
            ++(event.kind == EventKind::Done ? done : dead);
        }
    }

    Count done = 0;
    Count dead = 0;
};

class RedisCommand final : public Subcommand {
public:
    Parser* declare(Parser& program) override {
        Parser* command = program.add_subcommand("redis", Text::tr("Use a queue on a Redis server").toStdString());
        command->require_subcommand(1);
        const auto add = [&](const char* name, Verb verb, const QString& help) -> Parser& {
            Parser& parser = *command->add_subcommand(name, help.toStdString());
            parser.get_help_ptr()->group(Text::tr("Options").toStdString());
            parser.callback([this, verb] { verb_ = verb; });
            redis_.declare(parser, RedisOptions::Server::UrlOnly);
            return parser;
        };
        Parser& push = add("push", &RedisCommand::push, Text::tr("Add orders, and print the new size"));
        push.add_option("TEXT", texts_, Text::tr("An order. Its first number is the order number").toStdString())
            ->required()
            ->type_name("");
        addText(push, "--capacity", capacity_, "N", Text::tr("Refuse if the queue would hold more than this"));
        addText(add("pop", &RedisCommand::pop, Text::tr("Take the first order for good, and print it")), "--wait",
                wait_, "SECONDS", Text::tr("Block this long if the queue is empty. 0 is for ever"));
        add("size", &RedisCommand::size, Text::tr("Print how many orders are waiting"));
        declareWork(add("work", &RedisCommand::work, Text::tr("Run workers, until Ctrl+C")));
        return command;
    }

    [[nodiscard]] Needs needs() const override { return invoices_.empty() ? Needs::Core : Needs::Painting; }

    int execute(Translator& /*translator*/) override {
        redis::Queue queue(redis_.address());
        (this->*verb_)(queue);
        return 0;
    }

private:
    using Verb = void (RedisCommand::*)(redis::Queue&);

    void declareWork(Parser& command) {
        addText(command, "--workers", workers_, "N", Text::tr("How many threads (1 by default)"));
        addText(command, "--per-minute", rate_, "N",
                Text::tr("Invoices a minute for each worker. By default, as many as it can"));
        redis_.declareMode(command, redis::ConsumeMode::Blocking);
        addText(command, "--batch", batch_, "N",
                Text::tr("The most orders that a worker claims at once while they are quick (128 by default)"));
        addText(command, "--invoices", invoices_, "DIR", Text::tr("Write a PDF for each invoice into this folder"));
        addText(command, "--lease", lease_, "SECONDS",
                Text::tr("How soon a dead worker's order returns (30 by default)"));
        addText(command, "--retry-after", retryAfter_, "SECONDS",
                Text::tr("The delay before a second attempt (5 by default)"));
        addText(command, "--label", label_, "TEXT", Text::tr("The taxis' name on a stage. By default, the computer's"));
        command.add_flag("--until-empty", endsWhenEmpty_, Text::tr("End once every order is finished").toStdString())
            ->group(Text::tr("Options").toStdString());
    }

    void push(redis::Queue& queue) {
        std::optional<Count> capacity;
        if (!capacity_.empty()) {
            capacity = std::llround(numberOption("--capacity", capacity_, {ValueKind::Whole, 1, limits::orders}));
        }
        std::cout << queue.push(texts_, capacity) << '\n';
    }

    void pop(redis::Queue& queue) {
        const Duration patience =
            wait_.empty() ? Duration{} : fromSeconds(numberOption("--wait", wait_, domains::moment));
        const std::optional<std::string> text = queue.pop(!wait_.empty() && patience == Duration{} ? never : patience);
        if (!text) {
            throw std::runtime_error(Text::tr("The queue is empty.").toStdString());
        }
        if (!(std::cout << *text << '\n').flush()) { // The command then fails, and must not have lost it.
            queue.putBack(*text);
        }
    }

    void size(redis::Queue& queue) { std::cout << queue.size() << '\n'; }

    void work(redis::Queue& /*queue*/) {
        Scenario rules;
        rules.workers.count = std::llround(numberOption("--workers", workers_, {ValueKind::Whole, 1, limits::workers}));
        if (!rate_.empty()) {
            findSetting("workers.per_minute")->set(rules, numberOption("--per-minute", rate_, domains::workerRate));
        }
        rules.queue.lease = fromSeconds(numberOption("--lease", lease_, {ValueKind::Seconds, 0.1, 86'400}));
        rules.queue.retryAfter =
            fromSeconds(numberOption("--retry-after", retryAfter_, {ValueKind::Seconds, 0, 86'400}));
        const Count batch = std::llround(numberOption("--batch", batch_, {ValueKind::Whole, 1, redis::largestBatch}));
        const auto invoices = redis_.invoiceFolder(invoices_);
        redis::Setup setup = redis_.setup(invoices.get());
        setup.batch = batch;
        setup.label = label_.empty() ? setup.label : label_;
        setup.interest = redis::Interest::Nothing;

        os::catchStopSignals();
        EndCounter ends;
        redis::RedisRun onServer({.scenario = rules,
                                  .pace = Pace::playing({}, 1),
                                  .handler = invoices.get(),
                                  .listener = &ends,
                                  .takesModelledTime = !rate_.empty(),
                                  .isEndless = !endsWhenEmpty_},
                                 std::move(setup));
        superviseRun(onServer, [](const Snapshot&) { return !os::isAskedToStop(); });
        onServer.run().stop();
        static_cast<void>(onServer.run().snapshot()); // It rethrows any failure.
        printMessage(Text::tr("Invoices: %1. Dead letters: %2.").arg(countText(ends.done), countText(ends.dead)));
    }

    Verb verb_ = nullptr;
    RedisOptions redis_;
    redis::Words texts_;
    std::string capacity_;
    std::string wait_;
    std::string workers_ = "1";
    std::string rate_;
    std::string batch_ = "128";
    std::string invoices_;
    std::string lease_ = "30";
    std::string retryAfter_ = "5";
    std::string label_;
    bool endsWhenEmpty_ = false;
};

} // namespace

std::unique_ptr<Subcommand> redisCommand() {
    return std::make_unique<RedisCommand>();
}

} // namespace ql::cli
