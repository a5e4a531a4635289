# The project owns no domain, so the identifier, homepage and maintainer use reserved ones.
appId: example.guesswork
copyright: Copyright © 2026 The Guesswork contributors
extraMetadata:
  homepage: https://guesswork.example # A .deb is refused without one.

directories:
  buildResources: resources/icons
  output: dist
publish: null

# Vite has bundled every dependency into out/.
npmRebuild: false
files:
  - out/{main,preload,renderer}/**
  - '!node_modules/**'
extraResources:
  - { from: resources/lists, to: lists, filter: '*.LST' }
  - { from: resources/icons/png/128x128.png, to: icons/png/128x128.png }
  - { from: LICENSE, to: LICENSE.txt }
  - { from: out/THIRD-PARTY-NOTICES.txt, to: THIRD-PARTY-NOTICES.txt }

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  # There are no cookies, and encrypting them would ask for the keychain.
  enableCookieEncryption: false
  # Setting a fuse breaks Electron's own signature, and Apple silicon runs nothing without one.
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: lst
    name: Guesswork word list
    description: Word list
    mimeType: text/x-guesswork-list
    role: Viewer
  - ext: kvtml
    name: Guesswork vocabulary
    description: KDE vocabulary document
    mimeType: application/x-kvtml
    role: Viewer
    rank: Alternate

win:
  icon: resources/icons/icon.ico
  target:
    - { target: nsis, arch: x64 }
    - { target: portable, arch: x64 }
nsis:
  artifactName: ${productName}-${version}-setup.${ext}
  oneClick: true
  perMachine: false
  deleteAppDataOnUninstall: false
  differentialPackage: false
portable:
  artifactName: ${productName}-${version}-portable.${ext}
  # Gives each launch a folder of its own. With one folder, a second launch deletes the first's files.
  # The option's docs say to use false, but electron-builder's code takes that for no setting.
  unpackDirName: true

mac:
  icon: resources/icons/icon.icns
  category: public.app-category.family-games
  minimumSystemVersion: '13.0'
  entitlements: resources/entitlements.mac.plist
  # Sound is captured in a helper process.
  entitlementsInherit: resources/entitlements.mac.plist
  extendInfo:
    NSMicrophoneUsageDescription: Guesswork uses the microphone only while you record spelling words. The recordings stay on this computer.
  target:
    - { target: dmg, arch: [arm64, x64] }
dmg:
  artifactName: ${productName}-${version}-${arch}.${ext}
  writeUpdateInfo: false

linux:
  icon: resources/icons/png
  executableName: guesswork
  syncDesktopName: true
  category: Game;LogicGame;KidsGame
  synopsis: Hangman and number guessing games
  maintainer: The Guesswork contributors <nobody@guesswork.example>
  # No AppImage: where the system forbids Chromium's sandbox, one runs without it.
  target: [deb, tar.gz]
# The package's scripts add the AppArmor profile that the sandbox needs on Ubuntu 24.04.
deb:
  packageCategory: games
  depends:
    - libgtk-3-0t64 | libgtk-3-0
    - libasound2t64 | libasound2
    - libnss3
    - libgbm1
  # For "Say it". Chromium speaks through speech-dispatcher, and loads its library only if it is there.
  recommends:
    - libspeechd2
    - speech-dispatcher
    - speech-dispatcher-espeak-ng
