#include "core/classroom/door.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <array>

namespace ql::classroom {

Door::Door() {
    while (code_.size() < codeDigits) {
        code_ += QString::number(QRandomGenerator::system()->bounded(10));
    }
}

bool Door::lets(std::uint32_t address, Clock::time_point now) {
    return (visitors_.size() < mostAddresses || visitors_.contains(address)) &&
           visitors_[address].requestsLeft.spend(now);
}

std::pair<Status, QByteArray> Door::admit(std::uint32_t address, const QString& typed, Clock::time_point now) {
    Visitor& visitor = visitors_[address];
    if (visitor.guessesLeft.wait(now) > Clock::duration{}) {
        return {Status::TooFast, {}};
    }
    // A Chinese input method types wide digits, and the projector shows the code in two groups.
    if (typed.normalized(QString::NormalizationForm_KC).remove(QRegularExpression("[\\s-]")) != code_) {
        visitor.guessesLeft.spend(now);
        return {Status::WrongCode, {}};
    }
    if (seats_.size() >= mostSeats || visitor.seats >= mostSeatsForOneAddress) {
        return {Status::Full, {}};
    }
    ++visitor.seats;
    std::array<quint32, 4> bits{};
    QRandomGenerator::system()->generate(bits.begin(), bits.end());
    const QByteArray secret = QByteArray(reinterpret_cast<const char*>(bits.data()), sizeof bits).toHex();
    seats_.insert(secret, static_cast<SeatId>(seats_.size()));
    return {Status::Ok, secret};
}

std::optional<SeatId> Door::seatOf(const QByteArray& secret) const {
    const auto found = seats_.find(secret);
    return found != seats_.end() ? std::optional(*found) : std::nullopt;
}

} // namespace ql::classroom
