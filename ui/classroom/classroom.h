#pragma once

#include "ui/classroom/addresses.h"
#include "ui/classroom/class_lunch.h"
#include "ui/classroom/class_poll.h"

#include <QTimer>
#include <atomic>

namespace ql {

/// A class that takes part from its browsers. Nothing listens before `open` or after `close`.
class Classroom : public QObject {
    Q_OBJECT

public:
    explicit Classroom(RunParts& runs);

    /// With a new code. False if it cannot listen on that address.
    bool open(const OwnAddress& address);
    void close();
    /// Into the run on show. It ends when a lesson opens.
    void setTakesOrders(bool takesOrders);

    [[nodiscard]] bool isOpen() const { return server_ != nullptr; }
    [[nodiscard]] bool takesOrders() const { return lunch_ != nullptr; }
    [[nodiscard]] ClassPoll& poll() { return poll_; }
    [[nodiscard]] const ClassPoll& poll() const { return poll_; }

    // While it is open.
    [[nodiscard]] const OwnAddress& address() const { return address_; }
    /// What a student types into the browser.
    [[nodiscard]] QString place() const;
    /// In two groups of digits.
    [[nodiscard]] QString code() const;
    /// Both in one.
    [[nodiscard]] QString link() const;
    [[nodiscard]] const classroom::Room::Attendance& attendance() const { return attendance_; }
    /// It has been open for a while, and no browser has got through.
    [[nodiscard]] bool seemsUnreachable() const { return !attendance_.hasHadAVisitor && !grace_.isActive(); }
    /// Reads the attendance afresh.
    void takeNews();

signals:
    void changed();

private:
    RunParts& runs_;
    OwnAddress address_;
    classroom::Room::Attendance attendance_;
    ClassPoll poll_;
    /// Set on the server's thread, so that a burst of requests wakes the window once.
    std::atomic<bool> hasNews_ = false;
    QTimer gather_;
    QTimer grace_;
    QTimer rollCall_;
    // Each refers to the one before it.
    std::unique_ptr<classroom::Room> room_;
    std::unique_ptr<ClassLunch> lunch_;
    std::unique_ptr<classroom::HttpServer> server_;
};

} // namespace ql
