#include "app/redis_options.h"

#include "ui/text/redis_text.h"
#include "ui/text/text.h"

#include <QSysInfo>

namespace ql::cli {

void RedisOptions::declare(Parser& command, Server server) {
    server_ = server;
    if (server == Server::UrlOnly) {
        addText(command, "--redis", url_, "URL", Text::tr("The server. Put its password in QUEUELAB_REDIS_PASSWORD"))
            ->required();
    } else {
        addText(command, "--redis", url_, "URL|private",
                Text::tr("Keep the queue on this Redis server, or on one that QueueLab starts"));
    }
    addText(command, "--name", name_, "NAME", Text::tr("The queue's name on the server (demo by default)"));
}

void RedisOptions::declareMode(Parser& command, redis::ConsumeMode usual) {
    mode_ = redis::consumeModeNames[static_cast<std::size_t>(usual)];
    QStringList modes;
    std::ranges::transform(redis::consumeModeNames, std::back_inserter(modes), toQString);
    addChoice(command, "--consume", mode_, modes,
              Text::tr("How the workers wait for orders (%1 by default)").arg(toQString(mode_)))
        ->needs("--redis");
    addText(command, "--permits", permits_, "N",
            Text::tr("The semaphore's permits, for all processes together (2 by default)"));
}

redis::Address RedisOptions::address() {
    if (!isPrivate()) {
        return redis::parseAddress(toQString(url_), toQString(name_), qEnvironmentVariable("QUEUELAB_REDIS_PASSWORD"));
    }
    if (!private_) {
        private_ = std::make_unique<redis::PrivateServer>();
        if (private_->isStandIn()) {
            printMessage(standInText());
        }
    }
    return redis::parseAddress(private_->address().secretUrl(), toQString(name_), {});
}

redis::Setup RedisOptions::setup(SharedInvoiceFolder* invoices) {
    redis::Setup chosen{address()};
    chosen.mode = static_cast<redis::ConsumeMode>(std::ranges::find(redis::consumeModeNames, mode_) -
                                                  redis::consumeModeNames.begin());
    chosen.permits = std::llround(numberOption("--permits", permits_, {ValueKind::Whole, 1, limits::workers}));
    chosen.label = QSysInfo::machineHostName().toStdString();
    if (invoices != nullptr) {

        chosen.wasHandled = [invoices](const Delivery& delivery) { return invoices->holds(delivery); };
    }
    redis::Queue(chosen.address).size(); // A wrong address or password ends the command. Only later trouble is sat out.
    return chosen;
}

std::unique_ptr<SharedInvoiceFolder> RedisOptions::invoiceFolder(const std::string& path) const {
    return path.empty() ? nullptr : std::make_unique<SharedInvoiceFolder>(toQString(path), name_);
}

void superviseRun(redis::RedisRun& onServer, const std::function<bool(const Snapshot&)>& watch) {
    bool isInTrouble = false;
    while (!onServer.run().waitForEnd(std::chrono::milliseconds{100}) && watch(onServer.run().snapshot())) {
        const std::optional<redis::Trouble> trouble = onServer.server().status().trouble;
        if (std::exchange(isInTrouble, trouble.has_value()) != trouble.has_value()) {
            printMessage(trouble ? troubleText(*trouble) + u' ' + Text::tr("QueueLab keeps trying.")
                                 : Text::tr("The server is back."));
        }
    }
}

} // namespace ql::cli
