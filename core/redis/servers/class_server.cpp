#include "core/redis/servers/class_server.h"

#include "core/files/output_file.h"
#include "core/files/strings.h"
#include "core/redis/queue.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace ql::redis {

namespace {

/// They spell no words, and none looks like a digit.
constexpr QStringView passwordLetters = u"bcdfghjkmnpqrstvwxyz";
/// That makes 51 bits. Redis does not limit guesses, and at a million a second a day has one chance in 47,000.
constexpr qsizetype studentsLetters = 12;
constexpr qsizetype teachersLetters = 32;
constexpr auto settingsName = "class.conf";

QString inGroupsOfFour(QString letters) {
    for (qsizetype at = letters.size() - 4; at > 0; at -= 4) {
        letters.insert(at, u'-');
    }
    return letters;
}

std::string newPassword(qsizetype length) {
    QString letters;
    while (letters.size() < length) {
        letters += passwordLetters[QRandomGenerator::system()->bounded(static_cast<int>(passwordLetters.size()))];
    }
    return inGroupsOfFour(letters).toStdString();
}

QString hashedPassword(const Address& login) {
    return QString::fromLatin1(
        QCryptographicHash::hash(QByteArrayView(login.password), QCryptographicHash::Sha256).toHex());
}

/// The server tells only its log that it could not have its port.
void explainingPorts(const Address& address, const std::function<void()>& start) try {
    start();
} catch (const Error& error) {
    if (error.trouble().kind == Trouble::Kind::NotStarted && toQString(error.trouble().detail).contains(u"listening")) {
        throw Error({Trouble::Kind::CannotListen, address.host, std::to_string(address.port)});
    }
    throw;
}

} // namespace

QString classPasswordIn(const QString& typed) {
    static const QRegularExpression between(R"([\s\p{Pd}\p{Cf}])", QRegularExpression::UseUnicodePropertiesOption);
    const QString letters = typed.normalized(QString::NormalizationForm_KC).toLower().remove(between);
    const bool hasTheForm = letters.size() == studentsLetters &&
                            std::ranges::all_of(letters, [](QChar one) { return passwordLetters.contains(one); });
    return hasTheForm ? inGroupsOfFour(letters) : QString();
}

ClassServer::ClassServer(const QString& ipv4Address, const std::vector<int>& ports) {
    constexpr std::uint64_t mostMemory = std::uint64_t{1} << 30U;
    if (!folder_.isValid()) {
        throw Error({Trouble::Kind::NotStarted, {}, folder_.errorString().toStdString()});
    }
    students_.host = ipv4Address.toStdString();
    students_.password = newPassword(studentsLetters);
    teacher_.user = "teacher";
    teacher_.password = newPassword(teachersLetters);
    for (std::size_t index = 0; !process_; ++index) {
        students_.port = ports.at(index);
        writeSettings();
        try {
            explainingPorts(students_, [&] {
                process_ = std::make_unique<InstalledServer>(QStringList{"--include", folder_.filePath(settingsName)},
                                                             mostMemory);
            });
        } catch (const Error& error) {
            if (error.trouble().kind != Trouble::Kind::CannotListen || index + 1 == ports.size()) {
                throw;
            }
        }
    }
    teacher_.socket = process_->address().socket;
    prepare();
}

void ClassServer::restart() {
    process_->kill();
    explainingPorts(students_, [this] { process_->start(); });
    prepare();
}

/// Into a folder that only this user can read, as anybody can read a command line.
void ClassServer::writeSettings() const try {
    const QStringList lines{"bind " + toQString(students_.host),
                            "port " + QString::number(students_.port),
                            "appendonly no",
                            "databases 1",
                            "maxclients 900",
                            "maxmemory 64mb",
                            "proto-max-bulk-len 1mb",
                            "client-query-buffer-limit 4mb",
                            "client-output-buffer-limit normal 16mb 0 0",
                            "user teacher on #" + hashedPassword(teacher_) + " ~* +@all",
                            "user default reset on #" + hashedPassword(students_) + " ~" +
                                toQString(students_.key("*")) + u' ' + toQString(studentsCommands)};
    writeFile(folder_.filePath(settingsName), (lines.join(u'\n') + u'\n').toUtf8());
} catch (const WriteError& error) {
    throw Error({Trouble::Kind::NotStarted, {}, error.what()});
}

void ClassServer::prepare() const {
    Queue queue(teacher_);
    queue.loadScripts();
    queue.connection().callIfAllowed({"CONFIG", "SET", "maxmemory-clients", "32mb"}); // Redis 6.2 does not have it.
}

} // namespace ql::redis
