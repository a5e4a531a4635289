const SIGNING_VARIABLE = /^(WIN_CSC|CSC|APPLE)_/;

/**
 * What electron-builder needs in order to sign when it has a certificate, and to carry on without.
 * @param {string} platform
 * @param {NodeJS.ProcessEnv} given
 * @returns {{ args: string[], env: NodeJS.ProcessEnv }}
 */
export function signingFor(platform, given) {
  // A secret that GitHub lacks arrives empty, and an empty CSC_LINK is taken for a path.
  const env = Object.fromEntries(
    Object.entries(given).filter(([name, value]) => value || !SIGNING_VARIABLE.test(name)),
  );
  // macOS calls an app with no signature at all damaged, and offers no way to open it.
  const isAdHoc = platform === 'darwin' && !env.CSC_LINK && !env.CSC_NAME;
  return { args: isAdHoc ? ['-c.mac.identity=-', '-c.mac.notarize=false'] : [], env };
}
