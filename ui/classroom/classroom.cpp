#include "ui/classroom/classroom.h"

#include "ui/classroom/page_texts.h"
#include "ui/runs/run_parts.h"

namespace ql {

Classroom::Classroom(RunParts& runs) : runs_(runs) {
    gather_.setSingleShot(true);
    gather_.setInterval(std::chrono::milliseconds{25});
    grace_.setSingleShot(true);
    grace_.setInterval(std::chrono::seconds{45});
    rollCall_.setInterval(std::chrono::seconds{2});
    connect(&gather_, &QTimer::timeout, this, &Classroom::takeNews);
    connect(&rollCall_, &QTimer::timeout, this, &Classroom::takeNews);
    connect(&grace_, &QTimer::timeout, this, &Classroom::changed);
    connect(&runs.guidance, &Guidance::lessonToggled, this, [this] { setTakesOrders(false); });
}

bool Classroom::open(const OwnAddress& address) {
    close();
    room_ = std::make_unique<classroom::Room>(pageWords(), [this] {
        if (!hasNews_.exchange(true)) {
            QMetaObject::invokeMethod(&gather_, qOverload<>(&QTimer::start), Qt::QueuedConnection);
        }
    });
    // The first ones are easy to type, and the same each time for whoever sets up a firewall.
    for (const int port : {8080, 8081, 8082, 0}) {
        server_ = classroom::HttpServer::listen(address.number, static_cast<std::uint16_t>(port),
                                                [&room = *room_](const classroom::Request& request) {
                                                    return room.serve(request, classroom::Clock::now());
                                                });
        if (server_) {
            address_ = address;
            poll_.setRoom(room_.get());
            grace_.start();
            rollCall_.start();
            emit changed();
            return true;
        }
    }
    room_.reset();
    return false;
}

void Classroom::close() {
    if (isOpen()) {
        server_.reset();
        lunch_.reset();
        poll_.setRoom(nullptr);
        room_.reset();
        attendance_ = {};
        rollCall_.stop();
        emit changed();
    }
}

void Classroom::setTakesOrders(bool takesOrders) {
    if (isOpen() && takesOrders != this->takesOrders()) {
        lunch_ = takesOrders ? std::make_unique<ClassLunch>(runs_, *room_) : nullptr;
        emit changed();
    }
}

QString Classroom::place() const {
    return address_.text + u':' + QString::number(server_->port());
}

QString Classroom::code() const {
    return QString(room_->code()).insert(classroom::Door::codeDigits / 2, u' ');
}

QString Classroom::link() const {
    return "http://" + place() + "/#" + room_->code();
}

void Classroom::takeNews() {
    hasNews_ = false;
    if (lunch_) {
        lunch_->placeOrders();
    }
    if (const auto now = isOpen() ? room_->attendance(classroom::Clock::now()) : attendance_; now != attendance_) {
        attendance_ = now;
        emit changed();
    }
}

} // namespace ql
