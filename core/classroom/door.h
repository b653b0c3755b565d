#pragma once

#include "core/classroom/allowance.h"
#include "core/classroom/http_server.h"

#include <QHash>

namespace ql::classroom {

/// Seats count from 0.
using SeatId = int;

/// Who may come in: it holds the code, hands out the seats, and limits what each address may try.
class Door {
public:
    static constexpr int codeDigits = 6;
    static constexpr int mostSeats = 500;
    /// A whole class may be behind one router.
    static constexpr int mostSeatsForOneAddress = 40;
    static constexpr int mostAddresses = 4096;
    static constexpr Allowance guesses{10, std::chrono::seconds{10}};
    static constexpr Allowance requests{400, std::chrono::milliseconds{10}};

    Door();

    [[nodiscard]] const QString& code() const { return code_; }
    [[nodiscard]] bool hasHadAVisitor() const { return !visitors_.isEmpty(); }
    /// False if the address asks too often.
    bool lets(std::uint32_t address, Clock::time_point now);
    /// With `Ok`, a new seat's secret.
    std::pair<Status, QByteArray> admit(std::uint32_t address, const QString& typed, Clock::time_point now);
    [[nodiscard]] std::optional<SeatId> seatOf(const QByteArray& secret) const;

private:
    struct Visitor {
        Allowance guessesLeft = guesses;
        Allowance requestsLeft = requests;
        int seats = 0;
    };

    QString code_;
    QHash<std::uint32_t, Visitor> visitors_;
    QHash<QByteArray, SeatId> seats_;
};

} // namespace ql::classroom
