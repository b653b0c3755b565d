#include "core/classroom/room.h"

#include "core/model/bill.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace ql::classroom {

namespace {

constexpr std::size_t ordersOnAPage = 4;

// The page knows these by name, in the order of each enumeration.
constexpr std::array phaseNames{"open", "closed", "revealed"};
constexpr std::array kitchenNames{"closed", "paused", "open"};
constexpr std::array stateNames{"waiting", "delayed", "inTaxi", "done", "deadLetter", "gone"};

Reply jsonReply(const QJsonObject& object, Status status = Status::Ok) {
    return {status, QJsonDocument(object).toJson(QJsonDocument::Compact)};
}

/// By path. All is in memory, so no path can reach a file.
QHash<QByteArray, Reply> pageFiles(const QJsonObject& words) {
    const QHash<QString, const char*> types{{"html", "text/html; charset=utf-8"},
                                            {"css", "text/css; charset=utf-8"},
                                            {"js", "text/javascript; charset=utf-8"}};
    QHash<QByteArray, Reply> files{{"/words", jsonReply(words)}};
    for (const QFileInfo& entry : QDir(":/classroom/page").entryInfoList()) {
        if (QFile file(entry.filePath()); file.open(QIODevice::ReadOnly)) {
            files.insert("/" + entry.fileName().remove("index.html").toUtf8(),
                         {Status::Ok, file.readAll(), types[entry.suffix()]});
        }
    }
    return files;
}

QJsonObject orderJson(const PlacedOrder& placed) {
    QJsonObject json{{"id", qint64{placed.order.id}},
                     {"number", static_cast<qint64>(placed.order.number)},
                     {"state", stateNames.at(static_cast<std::size_t>(placed.state))},
                     {"place", static_cast<qint64>(placed.ahead + 1)},
                     {"taxi", placed.taxi}};
    if (placed.state == PlacedOrder::State::Done) {
        const Bill bill(placed.order.id);
        QJsonArray lines;
        for (const BillLine& line : bill.lines()) {
            lines.append(QJsonObject{{"dish", static_cast<int>(line.dish)},
                                     {"quantity", line.quantity},
                                     {"cents", static_cast<qint64>(line.amount())}});
        }
        json["invoice"] = QJsonObject{
            {"lines", lines}, {"cents", static_cast<qint64>(bill.total())}, {"seconds", toSeconds(placed.took)}};
    }
    return json;
}

QJsonArray marksJson(const Vote& vote) {
    QJsonArray marks;
    for (const Mark& mark : vote.marks) {
        marks.append(QJsonObject{{"verdict", static_cast<int>(mark.verdict)}, {"slip", mark.slip}});
    }
    return marks;
}

} // namespace

Room::Room(const QJsonObject& words, std::function<void()> notify)
    : files_(pageFiles(words)), notify_(std::move(notify)) {}

Reply Room::serve(const Request& request, Clock::time_point now) {
    const QJsonObject sent = QJsonDocument::fromJson(request.body).object();
    std::unique_lock lock(mutex_);
    if (!door_.lets(request.from, now)) {
        return {Status::TooFast};
    }
    if (!request.isPost) {
        return files_.value(request.path, {Status::NotFound});
    }
    if (request.path == "/join") {
        return join(request, sent, now);
    }
    const std::optional<SeatId> id = door_.seatOf(request.seat);
    if (!id) {
        return {Status::NoSeat};
    }
    Seat& seat = seats_[static_cast<std::size_t>(*id)];
    seat.seenAt = now;
    if (request.path == "/answer") {
        return answer(*id, sent, now, lock);
    }
    if (request.path == "/order") {
        return order(*id, now);
    }
    return request.path == "/state" ? stateOf(seat, sent, now) : Reply{Status::NotFound};
}

Reply Room::join(const Request& request, const QJsonObject& sent, Clock::time_point now) {
    const auto [status, secret] = door_.admit(request.from, sent["code"].toString(), now);
    if (status != Status::Ok) {
        return {status};
    }
    seats_.push_back({now});
    notify_();
    return jsonReply({{"seat", QString::fromLatin1(secret)}});
}

Reply Room::answer(SeatId seat, const QJsonObject& sent, Clock::time_point now, std::unique_lock<std::mutex>& lock) {
    const auto isOpen = [this, round = sent["round"].toInt(-1)] {
        return board_.poll && board_.round == round && board_.phase == Board::Phase::Open;
    };
    if (!isOpen()) {
        return {Status::Closed};
    }
    if (!seats_[static_cast<std::size_t>(seat)].answersLeft.spend(now)) {
        return {Status::TooFast};
    }
    const std::shared_ptr<const Poll> poll = board_.poll;
    lock.unlock(); // The window must not wait for the marking.
    std::optional<Vote> vote = poll->mark(sent["fields"].toVariant().toStringList());
    if (!vote) {
        return {Status::Malformed};
    }
    QJsonArray unreadable;
    for (qsizetype field = 0; field < vote->marks.size(); ++field) {
        if (vote->marks[field].verdict == Verdict::NotANumber) {
            unreadable.append(static_cast<int>(field));
        }
    }
    if (!unreadable.isEmpty() || vote->answers.join(QString()).isEmpty()) {
        return jsonReply({{"fields", unreadable}}, Status::Unreadable);
    }
    lock.lock();
    if (!isOpen()) {
        return {Status::Closed};
    }
    seats_[static_cast<std::size_t>(seat)].vote = std::make_shared<const Vote>(std::move(*vote));
    notify_();
    return {};
}

Reply Room::order(SeatId seat, Clock::time_point now) {
    if (kitchen_ != Kitchen::Open) {
        return {Status::Closed};
    }
    if (!seats_[static_cast<std::size_t>(seat)].ordersLeft.spend(now)) {
        return {Status::TooFast};
    }
    newOrders_.push_back(seat);
    notify_();
    return {};
}

Reply Room::stateOf(const Seat& seat, const QJsonObject& sent, Clock::time_point now) const {
    QJsonArray placed;
    for (const PlacedOrder& one : seat.placed) {
        placed.append(orderJson(one));
    }
    QJsonObject state{{"edition", edition_},
                      {"round", board_.round},
                      {"phase", board_.poll ? phaseNames.at(static_cast<std::size_t>(board_.phase)) : "none"},
                      {"kitchen", kitchenNames.at(static_cast<std::size_t>(kitchen_))},
                      {"orderIn", toSeconds(seat.ordersLeft.wait(now))},
                      {"orders", placed}};
    if (sent["edition"].toInt(-1) != edition_) {
        state["question"] = board_.poll ? board_.texts[sent["language"].toString()] : QJsonValue();
    }
    if (seat.vote) {
        state["answer"] = QJsonArray::fromStringList(seat.vote->typed);
        if (board_.phase == Board::Phase::Revealed) {
            state["marks"] = marksJson(*seat.vote);
        }
    }
    return jsonReply(state);
}

Room::Attendance Room::attendance(Clock::time_point now) const {
    const std::scoped_lock lock(mutex_);
    Attendance counts{door_.hasHadAVisitor()};
    for (const Seat& seat : seats_) {
        counts.present += seat.vote || now - seat.seenAt < patience ? 1 : 0;
        counts.voters += seat.vote ? 1 : 0;
    }
    return counts;
}

void Room::show(Board board) {
    const std::scoped_lock lock(mutex_);
    if (board.round != board_.round) {
        for (Seat& seat : seats_) {
            seat.vote.reset();
        }
    }
    board_ = std::move(board);
    ++edition_;
}

std::vector<std::shared_ptr<const Vote>> Room::votes() const {
    const std::scoped_lock lock(mutex_);
    std::vector<std::shared_ptr<const Vote>> given;
    for (const Seat& seat : seats_) {
        if (seat.vote) {
            given.push_back(seat.vote);
        }
    }
    return given;
}

void Room::setKitchen(Kitchen kitchen) {
    const std::scoped_lock lock(mutex_);
    kitchen_ = kitchen;
}

std::vector<SeatId> Room::takeOrders() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(newOrders_, {});
}

void Room::report(const std::vector<PlacedOrder>& placed, const std::vector<SeatId>& owners) {
    const std::scoped_lock lock(mutex_);
    for (Seat& seat : seats_) {
        seat.placed.clear();
    }
    for (std::size_t index = std::min(placed.size(), owners.size()); index-- > 0;) {
        if (owners[index] >= 0) {
            if (auto& own = seats_.at(static_cast<std::size_t>(owners[index])).placed; own.size() < ordersOnAPage) {
                own.push_back(placed[index]);
            }
        }
    }
}

} // namespace ql::classroom
