// A class on loopback: each phone has its own address and connection, and asks for news as the page does. All of them
// answer a table within one second, in several rounds, and then each orders lunch three times within two seconds.
// It times each answer and order from its sending until the window has taken it in, and the window's frames meanwhile.
// Usage: bench_classroom PHONES

#include "core/classroom/placed_orders.h"
#include "tests/bench/frame_clock.h"
#include "ui/course/course_pane.h"
#include "ui/teach/presenter.h"
#include "ui/text/language.h"
#include "ui/theme/theme.h"
#include "ui/window/main_window.h"

#include <QJsonDocument>
#include <QSettings>
#include <QTcpSocket>
#include <QTemporaryDir>
#include <QThread>
#include <iostream>
#include <mutex>

namespace {

using namespace std::chrono_literals;
using ql::classroom::Clock;

/// When each answer or order was sent. The server takes them in that order, so the n-th to arrive is the n-th here.
class Stopwatch {
public:
    void noteSending() {
        const std::scoped_lock lock(mutex_);
        sentAt_.push_back(Clock::now());
    }

    void noteArrivals(std::size_t total) {
        const std::scoped_lock lock(mutex_);
        while (milliseconds.size() < total) {
            milliseconds.push_back(
                std::chrono::duration<double, std::milli>(Clock::now() - sentAt_.at(milliseconds.size())).count());
        }
    }

    std::vector<double> milliseconds;

private:
    std::mutex mutex_;
    std::vector<Clock::time_point> sentAt_;
};

class Phone : public QTcpSocket {
public:
    Phone(QObject* parent, int number, quint16 port, const QString& code) : QTcpSocket(parent) {
        bind(QHostAddress(0x7F010001U + static_cast<quint32>(number)));
        connectToHost(QHostAddress::LocalHost, port);
        waitForConnected();
        connect(this, &QIODevice::readyRead, this, [this] {
            const QByteArray reply = readAll();
            const QJsonDocument body = QJsonDocument::fromJson(reply.mid(reply.lastIndexOf("\r\n\r\n")));
            seat_ = body["seat"].toString(seat_);
            edition_ = body["edition"].toInt(edition_);
            round = body["round"].toInt(round);
        });
        post("/join", R"({"code": ")" + code + "\"}");
        auto* looks = new QTimer(this);
        connect(looks, &QTimer::timeout, this,
                [this] { post("/state", QString(R"({"language": "de", "edition": %1})").arg(edition_)); });
        QTimer::singleShot(number * 7 % 700, looks, [looks] { looks->start(700ms); });
    }

    void post(const QString& path, const QString& body) {
        write(QString("POST %1 HTTP/1.1\r\nHost: class\r\nX-Seat: %2\r\nContent-Length: %3\r\n\r\n%4")
                  .arg(path, seat_, QString::number(body.size()), body)
                  .toUtf8());
        flush();
    }

    int round = 0;

private:
    QString seat_;
    int edition_ = -1;
};

void runFor(std::chrono::milliseconds length) {
    QEventLoop loop;
    QTimer::singleShot(length, &loop, &QEventLoop::quit);
    loop.exec();
}

/// The phones, on a thread of their own.
class Phones {
public:
    Phones(int count, const ql::Classroom& classroom) {
        owner_->moveToThread(&thread_);
        QObject::connect(&thread_, &QThread::finished, owner_, &QObject::deleteLater);
        thread_.start();
        const auto join = [&] {
            while (std::ssize(phones_) < count) {
                phones_.push_back(new Phone(owner_, static_cast<int>(phones_.size()),
                                            classroom.place().section(u':', 1).toUShort(), classroom.code()));
            }
        };
        QMetaObject::invokeMethod(owner_, join, Qt::BlockingQueuedConnection);
    }
    ~Phones() {
        thread_.quit();
        thread_.wait();
    }
    Phones(const Phones&) = delete;
    Phones& operator=(const Phones&) = delete;

    void eachWithin(std::chrono::milliseconds span, const std::function<void(Phone&, int)>& act) {
        const auto count = static_cast<int>(phones_.size());
        for (int number = 0; number < count; ++number) {
            Phone* phone = phones_[static_cast<std::size_t>(number)];
            QMetaObject::invokeMethod(phone, [=] {
                QTimer::singleShot(span * number / count, Qt::PreciseTimer, phone, [=] { act(*phone, number); });
            });
        }
        runFor(span);
    }

private:
    QThread thread_;
    QObject* owner_ = new QObject;
    std::vector<Phone*> phones_;
};

} // namespace

int main(int argc, char** argv) try {
    qputenv("QUEUELAB_CLASS_ADDRESS", "127.0.0.1");
    ql::bench::FrameClock application(argc, argv);
    const QTemporaryDir settings;
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    ql::Translator translator;
    translator.use(ql::languages.back());
    ql::Theme::light().apply();
    ql::MainWindow window(translator);
    window.show();
    ql::Presenter& presenter = window.presenter();
    ql::Classroom& classroom = presenter.classroom();
    window.coursePane().openStep({"backlog", "table"});
    presenter.invite();
    presenter.go(1);
    const int count = QCoreApplication::arguments().value(1).toInt();
    Stopwatch answers;
    Stopwatch orders;
    Phones phones(count, classroom);

    std::size_t earlierAnswers = 0;
    QObject::connect(&classroom, &ql::Classroom::changed, &window, [&] {
        answers.noteArrivals(earlierAnswers + static_cast<std::size_t>(classroom.attendance().voters));
    });
    for (int round = 0; round < 4; ++round) {
        runFor(1500ms);
        phones.eachWithin(1s, [&answers](Phone& phone, int number) {
            answers.noteSending();
            phone.post("/answer", QString(R"({"round": %1, "fields": ["15","25","15","%2","15","45,0","15","30"]})")
                                      .arg(phone.round)
                                      .arg(number % 60));
        });
        runFor(500ms);
        earlierAnswers = answers.milliseconds.size();
        presenter.askAgain();
    }

    presenter.toggleLunch();
    window.runs().transport.act({ql::Command::Kind::SetWorkers, 12});
    QObject::connect(&window.runs().run, &ql::CurrentRun::refreshed, &window, [&] {
        orders.noteArrivals(static_cast<std::size_t>(window.runs().run.snapshot()->totals.arrived));
    });
    runFor(1s);
    application.milliseconds.clear();
    for (int tap = 0; tap < 3; ++tap) {
        phones.eachWithin(2s, [&orders](Phone& phone, int /*number*/) {
            orders.noteSending();
            phone.post("/order", "{}");
        });
    }
    runFor(1s);

    using ql::bench::percentile;
    std::cout << R"({"answers": )" << answers.milliseconds.size() << R"(, "answer_p99_ms": )"
              << percentile(answers.milliseconds, 99) << R"(, "orders": )" << orders.milliseconds.size()
              << R"(, "order_p99_ms": )" << percentile(orders.milliseconds, 99) << R"(, "frame_median_ms": )"
              << percentile(application.milliseconds, 50) << R"(, "frame_p99_ms": )"
              << percentile(application.milliseconds, 99) << "}\n";
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
